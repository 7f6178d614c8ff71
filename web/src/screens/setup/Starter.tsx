import { useRef, useState } from "preact/hooks";
import flag from "~icons/fluent-emoji-flat/triangular-flag";
import type { GameModule } from "../../shared/game";
import { Animal } from "../../shared/players/Animal";
import type { Player } from "../../shared/players/lineup";
import { COLOURS, nameOf } from "../../shared/players/seats";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { press } from "../../ui/press";
import { hush, play } from "../../ui/sound";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { t } from "./text";
import "./starter.css";

interface Props {
  ritual: GameModule["starter"];
  players: Player[];
  /** The seat that was picked, or -1. */
  first: number;
  pick(player: Player): void;
}

export const Flag = () => <Icon svg={flag} />;

/** Asks the game's own question. It stays open, so that everyone can have a go: the last one tapped starts. */
export function Starter({ ritual: { question, sound, Figure }, players, first, pick }: Props) {
  const [open, setOpen] = useState(false);
  const cutShort = useRef(() => {});
  if (players.length < 2 || players.every((player) => player.bot) || players.some((player) => player.remote))
    return null;

  function ask() {
    setOpen(true);
    void narrate(question());
  }

  function answer(player: Player) {
    pick(player);
    cutShort.current();
    cutShort.current = play(sound ?? "pop");
    if (sound) hush();
    else void narrate(t("starts", { name: nameOf(player) }));
  }

  return (
    <>
      <button
        type="button"
        class="knob"
        data-testid="starter"
        aria-label={t("starter")}
        title={t("starter")}
        aria-haspopup="dialog"
        {...tap(ask)}
      >
        <Flag />
      </button>
      {open && (
        <Sheet title={question()} onClose={() => setOpen(false)}>
          <div class="starter" data-count={players.filter((player) => !player.bot).length}>
            {players.map(
              (player, seat) =>
                !player.bot && (
                  <button
                    key={player.animal}
                    type="button"
                    data-testid={`starter-${seat}`}
                    aria-pressed={seat === first}
                    {...press(() => answer(player))}
                  >
                    <span class="starter-figure">
                      {Figure && <Figure colour={COLOURS[player.animal]} picked={seat === first} />}
                      <Animal animal={player.animal} class={Figure ? "starter-owner" : ""} />
                    </span>
                    <b>{nameOf(player)}</b>
                    {seat === first && (
                      <span class="player-badge">
                        <Flag />
                      </span>
                    )}
                  </button>
                ),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
