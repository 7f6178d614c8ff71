import { useEffect, useState } from "preact/hooks";
import child from "~icons/fluent-emoji-flat/child";
import robot from "~icons/fluent-emoji-flat/robot";
import { Backdrop } from "../art/Backdrop";
import { Icon } from "../art/Icon";
import type { GameModule, Setup } from "../games/game";
import { language } from "../kit/language";
import { narrate } from "../kit/narrator";
import { recall, remember } from "../kit/store";
import { createTable, type Refusal } from "../shell/api";
import { Glyph } from "../shell/Glyph";
import { HomeKnob, tap } from "../shell/knobs";
import { Problem } from "../shell/Problem";
import { go, path } from "../shell/route";
import { Screen } from "../shell/Screen";
import { Sheet } from "../shell/Sheet";
import { Extras } from "./Extras";
import { fitted, lastLineup, type Player, seatRequests, withAnother, withChange } from "./lineup";
import { PlayerCard } from "./PlayerCard";
import { t } from "./text";
import "./setup.css";

type Choices = Partial<Setup<Record<string, unknown>>>;

function merged(base: Choices, patch: Choices) {
  return {
    options: { ...base.options, ...patch.options },
    settings: { ...base.settings, ...patch.settings },
  };
}

export function SetUp({ game }: { game: GameModule }) {
  const [lineup, setLineup] = useState(lastLineup);
  // Only what was changed is kept, so that the rest follows the game's defaults.
  const [choices, setChoices] = useState(() => recall<Choices>(`choices.${game.id}`, {}));
  const [unfolded, setUnfolded] = useState(false);
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { options, settings } = merged(game.defaults, choices);
  const [fewest, most] = game.players(options);
  const players = fitted(lineup, [fewest, most]);

  useEffect(() => void narrate(t("who")), []);

  function seat(next: Player[]) {
    remember("lineup", next);
    setLineup(next);
    setRefusal(null);
  }

  function choose(change: (old: Choices) => Choices) {
    const next = change(recall(`choices.${game.id}`, {}));
    remember(`choices.${game.id}`, next);
    setChoices(next);
    setRefusal(null);
  }

  async function start() {
    if (starting) return;
    const here = path.value;
    setStarting(true);
    setRefusal(null);
    try {
      const code = await createTable({
        game: game.id,
        seats: seatRequests(players),
        options,
        settings: { language: language.value, ...settings },
      });
      if (path.value === here) go(`/t/${code}`, { replace: true });
    } catch (error) {
      setRefusal(error as Refusal);
      setStarting(false);
    }
  }

  return (
    <Screen class="setup" title={game.title()}>
      <Backdrop />
      <div class="corners">
        <HomeKnob />
        <div class="setup-game">
          <span class="cover" aria-hidden="true">
            <game.Cover />
          </span>
          <h1>{game.title()}</h1>
        </div>
        <button
          type="button"
          class="knob"
          data-testid="options"
          aria-label={t("options")}
          aria-haspopup="dialog"
          {...tap(() => setUnfolded(true))}
        >
          <Glyph name="options" />
        </button>
      </div>
      <section class="setup-who">
        <h2>{t("who")}</h2>
        <ul class="setup-players" data-count={players.length}>
          {players.map((player, index) => (
            <PlayerCard
              key={index}
              seat={index}
              player={player}
              change={(change) => seat(withChange(players, index, change))}
              remove={
                players.length > fewest ? () => seat(players.filter((other) => other !== player)) : undefined
              }
            />
          ))}
        </ul>
      </section>
      <Extras game={game} />
      <div class="setup-foot">
        {(["child", "bot"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            class="knob setup-add"
            data-testid={`add-${kind}`}
            aria-label={t(`add.${kind}`)}
            title={t(`add.${kind}`)}
            aria-disabled={players.length >= most}
            {...tap(
              () => players.length < most && seat(withAnother(players, kind === "bot" ? "forgetful" : null)),
            )}
          >
            <Icon svg={kind === "bot" ? robot : child} />
            <span class="go">
              <Glyph name="plus" />
            </span>
          </button>
        ))}
        <button type="button" class="big go" data-testid="start" aria-busy={starting} {...tap(start)}>
          <Glyph name="play" />
          {t("start")}
        </button>
        {refusal && <Problem code={refusal.code} detail={refusal.message} />}
      </div>
      {unfolded && (
        <Sheet title={t("options")} onClose={() => setUnfolded(false)}>
          <div class="setup-options">
            <game.Options
              options={options}
              settings={settings}
              players={players.length}
              change={(patch) => choose((old) => merged(old, patch))}
            />
          </div>
          <button type="button" class="plain" data-testid="usual" {...tap(() => choose(() => ({})))}>
            {t("usual")}
          </button>
        </Sheet>
      )}
    </Screen>
  );
}
