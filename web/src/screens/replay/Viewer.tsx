import { useLayoutEffect, useMemo } from "preact/hooks";
import crown from "~icons/fluent-emoji-flat/crown";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { caption, silenceNarrator } from "../../ui/narrator";
import { useChanges } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import type { Showing } from "./source";
import { t } from "./text";
import { Transport } from "./transport";

const SIGNS = {
  start: "M5 6v12M19 6l-9 6 9 6z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  end: "M19 6v12M5 6l9 6-9 6z",
};

/** One game on its own board, with its moves, its secrets and the controls beside it. `withCode` adds the record's own text. */
export function Viewer({ showing, withCode }: { showing: Showing; withCode: boolean }) {
  const { reel, Board, Secrets, describe } = showing;
  const transport = useChanges(useMemo(() => new Transport(reel.views), [reel]));
  const { at, last, playing, settled } = transport;
  const table = useChanges(transport.projector.table);
  const actions = {
    start: () => transport.seek(0),
    back: () => transport.seek(transport.at - 1),
    forward: () => transport.forward(),
    end: () => transport.seek(last),
  };

  useLayoutEffect(() => {
    const keys: Record<string, () => void> = {
      Home: actions.start,
      ArrowLeft: actions.back,
      ArrowRight: actions.forward,
      End: actions.end,
      " ": () => transport.toggle(),
    };
    const onKey = (event: KeyboardEvent) => {
      const action = keys[event.key];
      const own = event.key === " " ? "select, button, [type=file]" : "select";
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      // The board must not take these for a player's keys.
      event.stopPropagation();
      if (event.target instanceof Element && event.target.closest(own)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKey, true);
    // "Your turn" is not true of a replay.
    silenceNarrator(true);
    return () => {
      removeEventListener("keydown", onKey, true);
      transport.stop();
      caption.value = "";
      silenceNarrator(false);
    };
  }, [transport]);

  const knob = (name: keyof typeof SIGNS, spent: boolean) => (
    <button
      type="button"
      class="knob"
      data-testid={`replay-${name}`}
      aria-label={t(name)}
      aria-disabled={spent}
      onClick={actions[name]}
    >
      <svg class="icon replay-sign" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[name]} fill={SIGNS[name].endsWith("z") ? "currentColor" : "none"} />
      </svg>
    </button>
  );
  const step = t("step", { at, last });
  const told = reel.views[at]?.events.map((event) => describe?.(event, (seat) => nameOf(table.seats[seat])));
  return (
    <>
      <div class="replay-picture">
        <div class="table-board" data-testid="board" data-settled={settled} inert>
          <Board key={transport.takes} table={table} />
        </div>
      </div>
      <section class="replay-secrets" data-testid="secrets" aria-label={t("secrets")}>
        <h2>{t("secrets")}</h2>
        {Secrets ? (
          <Secrets table={table} secrets={reel.backstage?.[settled]?.secrets} />
        ) : (
          <p>{t("noSecrets")}</p>
        )}
      </section>
      <div class="replay-told" role="status" aria-live={playing ? "off" : "polite"}>
        <small data-testid="step">{step}</small>
        <Moves
          table={table}
          moves={reel.backstage?.[at]?.moves ?? []}
          told={told?.join(" ").trim() ?? ""}
          withCode={withCode}
        />
      </div>
      <div class="replay-controls">
        <input
          type="range"
          data-testid="replay-slider"
          aria-label={t("position")}
          aria-valuetext={step}
          min={0}
          max={last}
          value={at}
          onInput={(event) => transport.seek(event.currentTarget.valueAsNumber)}
        />
        {knob("start", at === 0)}
        {knob("back", at === 0)}
        <button
          type="button"
          class="knob replay-play"
          data-testid="replay-play"
          aria-label={t(playing ? "pause" : "play")}
          onClick={() => transport.toggle()}
        >
          <Glyph name={playing ? "pause" : "play"} />
        </button>
        {knob("forward", at === last)}
        {knob("end", at === last)}
      </div>
    </>
  );
}

/** A step's moves in words, beside whoever made it, and at the end who won. */
function Moves(props: { table: Table; moves: string[]; told: string; withCode: boolean }) {
  const {
    table: { seats, result },
    moves,
    told,
    withCode,
  } = props;
  const mover = seats[Number.parseInt(moves[0] ?? "", 10)];
  const winners = seats.filter((_, seat) => result?.winners.includes(seat)).map(nameOf);
  return (
    <>
      <p>
        {mover && <Animal animal={mover.animal} bot={mover.bot} />}
        <span>
          <span data-testid="told">{told || t("begin")}</span>
          {withCode && <code data-testid="moves">{moves.join(" · ")}</code>}
        </span>
      </p>
      {winners.length > 0 && (
        <p data-testid="outcome">
          <Icon svg={crown} />
          {t("won", { names: new Intl.ListFormat(language.value).format(winners) })}
        </p>
      )}
    </>
  );
}
