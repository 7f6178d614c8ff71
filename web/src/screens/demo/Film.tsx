import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import camera from "~icons/fluent-emoji-flat/movie-camera";
import type { Playback, Settings } from "../../client/messages.gen";
import { post } from "../../client/requests";
import type { Cues } from "../../shared/demo/cues";
import { Over, Pointer } from "../../shared/demo/Pointer";
import type { GameModule } from "../../shared/game";
import type { Table } from "../../shared/table/table";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { caption, silenceNarrator } from "../../ui/narrator";
import { useChanges } from "../../ui/store";
import { tap } from "../../ui/widgets/knobs";
import { Director } from "./director";
import { markSeen } from "./seen";
import { t } from "./text";
import "./film.css";

const CUES = import.meta.glob<Cues>("../../games/*/demo.ts", { import: "default" });
/** A tap sooner than this is the second half of a double tap on the button that led here. */
const DOUBLE_TAP_MS = 600;

export interface FilmProps {
  game: GameModule;
  options?: Record<string, unknown>;
  /** Those of the game to come, and how many children will play it on this screen. */
  settings: Partial<Settings>;
  sharing: number;
  /** It is over, was skipped, or could not be fetched. */
  onDone(): void;
}

interface Showing {
  director: Director;
  Board: ComponentType<{ table: Table }>;
}

/** A game's demonstration, on its own board inside a strip of film. Any tap or key ends it. */
export function Film({ game, options, settings, sharing, onDone }: FilmProps) {
  const [showing, setShowing] = useState<Showing>();
  const [settled, setSettled] = useState(false);
  const finish = () => {
    markSeen(game.id);
    onDone();
  };
  useWordless();

  useLayoutEffect(() => {
    let wanted = true;
    const alone = sharing < 2 || !!settings.calm;
    const asked = { game: game.id, options, language: language.value, level: settings.level, alone };
    const cues = CUES[`../../games/${game.id}/demo.ts`]?.() ?? (() => []);
    Promise.all([post<Playback>("/api/demonstration", asked), cues, game.board()]).then(
      ([reel, cues, { Board }]) => wanted && setShowing({ director: new Director(reel, cues), Board }),
      () => wanted && onDone(),
    );
    const timer = setTimeout(() => setSettled(true), DOUBLE_TAP_MS);
    const onKey = (event: KeyboardEvent) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // The key is for the film alone, not for the board in it or the screen that follows.
      event.stopPropagation();
      if (event.key === "Enter" || event.key === " ") event.preventDefault();
      finish();
    };
    addEventListener("keydown", onKey, true);
    return () => {
      wanted = false;
      clearTimeout(timer);
      removeEventListener("keydown", onKey, true);
    };
  }, [game]);

  return (
    <section class="film" data-testid="demo" aria-label={t("film")}>
      <div class="film-bar">
        <Icon svg={camera} class="film-camera" />
        {showing && <Progress director={showing.director} />}
        <button type="button" class="film-skip" data-testid="skip" aria-label={t("skip")} {...tap(finish)}>
          <svg class="icon" viewBox="0 0 36 24" aria-hidden="true">
            <path d="M4 5l10 7-10 7zM17 5l10 7-10 7zM31 5v14" />
          </svg>
        </button>
      </div>
      {showing && <Picture {...showing} onEnd={finish} />}
      {settled && <div class="film-glass" data-testid="demo-glass" {...tap(finish)} />}
    </section>
  );
}

function Picture({ director, Board, onEnd }: Showing & { onEnd(): void }) {
  const { cue, pressing, projector } = useChanges(director);
  const table = useChanges(projector.table);
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (board.current) void director.run(board.current).then((ended) => ended && onEnd());
    return () => director.stop();
  }, [director]);
  return (
    <div class="film-picture">
      <div ref={board} class="table-board" data-testid="board" inert>
        <Board table={table} />
      </div>
      <Over at={cue?.matches} class="over-ring" />
      <Over at={cue?.matches && cue.at} class="over-ring" />
      <Pointer at={cue?.at} pressing={pressing} />
    </div>
  );
}

function Progress({ director }: { director: Director }) {
  useChanges(director.projector.table);
  const share = (director.projector.at + 0.3) / (director.reel.moves.length + 0.3);
  return (
    <span class="film-progress">
      <i style={{ transform: `scaleX(${share})` }} />
    </span>
  );
}

/** Keeps the board's narrator quiet: "your turn" would tell a child that the game has begun. */
function useWordless(): void {
  useLayoutEffect(() => {
    silenceNarrator(true);
    // A screen reader would still announce the caption.
    const stop = caption.watch(() => {
      if (caption.value) caption.value = "";
    });
    return () => {
      stop();
      silenceNarrator(false);
    };
  }, []);
}
