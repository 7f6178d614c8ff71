import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepToken } from "../../client/tables";
import { gameById } from "../../games";
import type { GameModule } from "../../shared/game";
import { Connection } from "../../shared/table/connection";
import type { Table } from "../../shared/table/table";
import { caption } from "../../ui/narrator";
import { go } from "../../ui/router";
import { shieldLastTouch } from "../../ui/shield";
import { hush } from "../../ui/sound";
import { useChanges } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { MuteKnob } from "../../ui/widgets/knobs";
import { Lazy } from "../../ui/widgets/Lazy";
import { Notice } from "../../ui/widgets/Notice";
import { Problem } from "../../ui/widgets/Problem";
import { Screen } from "../../ui/widgets/Screen";
import { Gathering } from "../join/Gathering";
import { isStalled, Waiting } from "../join/Waiting";
import { Hints } from "./hints/Hints";
import { mayPause, Pause, PauseKnob } from "./pause/Pause";
import { TouchMarks } from "./TouchMarks";
import { t } from "./text";
import { useNarrator } from "./useNarrator";
import { useWinnerRehearsal, Winner } from "./Winner";
import "./table.css";

type BoardType = ComponentType<{ table: Table }>;

/** The frame round a board. It holds one connection for as long as it is on screen. */
export function TableScreen({ code, token }: { code: string; token: string }) {
  const [connection] = useState(() => new Connection(code, token));
  const { table, status, problem } = useChanges(connection);
  const game = table ? gameById(table.info.game) : undefined;
  const next = table?.latest.next;
  const Board = useBoard(game);
  useStillPage();

  useLayoutEffect(() => {
    caption.value = "";
    return () => {
      connection.close();
      hush();
    };
  }, [connection]);

  useEffect(() => {
    if (!next) return;
    keepToken(next, token);
    go(`/t/${next}`, { replace: true });
  }, [next, token]);

  if (status === "turned-away" || (table && !game)) return <Notice kind="missing" />;
  if (Board === "failed") return <Notice kind="broken" />;
  return (
    <Screen class="table" title={game?.title()}>
      <h1 class="unseen">{game?.title() ?? t("loading")}</h1>
      <Bar connection={connection} />
      {table && game && Board ? (
        <Gathering table={table} game={game}>
          <Play table={table} game={game} Board={Board} />
        </Gathering>
      ) : (
        status !== "offline" && <Dots />
      )}
      <div role="status">
        {status === "offline" && (
          <div class="table-offline" data-testid="offline">
            <span class="card">
              <Glyph name="link" />
              <Dots />
            </span>
            <span class="unseen">{t("offline")}</span>
          </div>
        )}
      </div>
      {problem === "storage" && <Problem code={problem} />}
    </Screen>
  );
}

/** The strip above the board. It holds pause while there is play to pause, and otherwise the way out. */
function Bar({ connection }: { connection: Connection }) {
  const { table, status } = useChanges(connection);
  useChanges(table ?? connection);
  const stage = table?.latest.stage;
  const running = stage === "playing" || (stage === "over" && !table?.result);
  return (
    <div
      class="table-bar"
      data-above={
        table?.result ? "winner" : table?.paused ? "pause" : table && isStalled(table) ? "waiting" : undefined
      }
    >
      {table && running && status !== "offline" && mayPause(table) ? (
        <PauseKnob table={table} />
      ) : (
        <HoldKnob label={t("leave")} tip={t("leave.tip")} testid="leave" onHeld={() => go("/")}>
          <Glyph name="home" />
        </HoldKnob>
      )}
      <Caption />
      <MuteKnob />
    </div>
  );
}

async function teamBar(table: Table) {
  const { TeamBar } = await import("../circle/TeamBar");
  return { default: () => <TeamBar table={table} /> };
}

function Play({ table, game, Board }: { table: Table; game: GameModule; Board: BoardType }) {
  const { result, paused, acting } = useChanges(table);
  useNarrator(table);
  useWinnerRehearsal(game);
  const board = useFrozen(paused);
  useLayoutEffect(() => (paused ? undefined : shieldLastTouch()), [paused]);
  return (
    <>
      <div
        ref={board}
        class="table-board"
        data-testid="board"
        data-teams={table.teams.length > 0 || undefined}
        data-hidden={paused}
        data-over={result !== null}
        data-acting={acting || undefined}
        inert={paused || result !== null}
      >
        <Board table={table} />
        <TouchMarks />
      </div>
      <Hints table={table} />
      {table.teams.length > 0 && <Lazy load={() => teamBar(table)} />}
      {isStalled(table) && <Waiting table={table} />}
      {paused && <Pause table={table} game={game} />}
      {result && <Winner table={table} result={result} game={game} />}
    </>
  );
}

/** Returns a ref for an element. Whatever moves in it stands still while `frozen`, and then goes on. */
function useFrozen(frozen: boolean) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!frozen) return;
    const moving =
      element.current?.getAnimations({ subtree: true }).filter((each) => each.playState === "running") ?? [];
    for (const each of moving) each.pause();
    return () => {
      for (const each of moving) if (each.playState === "paused") each.play();
    };
  }, [frozen]);
  return element;
}

export function Caption() {
  const line = useChanges(caption).value;
  return (
    <p
      class="table-caption"
      data-testid="caption"
      data-long={line.length > 56}
      aria-live="polite"
      aria-atomic="true"
    >
      {line && <span key={line}>{line}</span>}
    </p>
  );
}

function Dots() {
  return (
    <span class="dots">
      <i />
      <i />
      <i />
    </span>
  );
}

function useBoard(game: GameModule | undefined): BoardType | "failed" | undefined {
  const [loaded, setLoaded] = useState<{ Board?: BoardType | "failed" }>({});
  useLayoutEffect(() => {
    game?.board().then(setLoaded, () => setLoaded({ Board: "failed" }));
  }, [game]);
  return loaded.Board;
}

/** Stops what CSS cannot: the menu of a long press, dragging pictures, and Safari's pinch. */
export function useStillPage(): void {
  useLayoutEffect(() => {
    const gestures = ["contextmenu", "dragstart", "gesturestart"];
    const refuse = (event: Event) => event.preventDefault();
    for (const name of gestures) addEventListener(name, refuse);
    return () => {
      for (const name of gestures) removeEventListener(name, refuse);
    };
  }, []);
}
