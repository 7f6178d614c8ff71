import type { ComponentChildren, ComponentType } from "preact";
import type { GameModule } from "../../shared/game";
import { RulesButton } from "../../shared/rules/RulesButton";
import { DemoKnob } from "../demo/DemoScreen";
import { gameToCome } from "./choices";
import { PracticeKnob } from "./PracticeKnob";

const RulesKnob = ({ game }: { game: GameModule }) => <RulesButton game={game} setup={gameToCome(game)} />;

/** Each draws one `<button class="knob">`, or nothing for a game that it has no use for. Five fit a phone. */
const BUTTONS: ComponentType<{ game: GameModule }>[] = [DemoKnob, PracticeKnob, RulesKnob];

/** The row of round buttons for whatever may come before a game. */
export function Extras({ game, children }: { game: GameModule; children: ComponentChildren }) {
  return (
    <div class="setup-extras">
      {children}
      {BUTTONS.map((Button, index) => (
        <Button key={index} game={game} />
      ))}
    </div>
  );
}
