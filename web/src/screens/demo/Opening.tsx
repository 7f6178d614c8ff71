import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameModule } from "../../shared/game";
import type { Table } from "../../shared/table/table";
import { useChanges } from "../../ui/store";
import type { FilmProps } from "./Film";
import { hasSeen } from "./seen";

/** `start` is sent again this often, as one sent over a broken link is lost. */
const RETRY_MS = 1500;

/** Shows a device its first demonstration of a game, then starts the table. `children` are the game itself. */
export function Opening(props: {
  table: Table;
  game: GameModule;
  order?: number[] | undefined;
  children: ComponentChildren;
}) {
  const { game, order, children } = props;
  const table = useChanges(props.table);
  const [watched, setWatched] = useState(() => hasSeen(game.id));
  const waiting = table.latest.stage === "lobby";
  const starts = waiting && watched && table.info.host && (!!order || !table.seats.some((seat) => seat.open));

  useLayoutEffect(() => {
    if (!starts) return;
    const start = () => table.control("start", order && { order });
    start();
    const timer = setInterval(start, RETRY_MS);
    return () => clearInterval(timer);
  }, [starts, table, order?.join()]);

  if (waiting && !watched) {
    return (
      <Demonstration
        game={game}
        options={table.options}
        settings={table.info.settings}
        sharing={table.you.length}
        onDone={() => setWatched(true)}
      />
    );
  }
  return starts ? null : children;
}

export function Demonstration(props: FilmProps) {
  const [{ Film }, setLoaded] = useState<{ Film?: ComponentType<FilmProps> }>({});
  useLayoutEffect(() => {
    let wanted = true;
    import("./Film").then(setLoaded, () => wanted && props.onDone());
    return () => {
      wanted = false;
    };
  }, []);
  return Film ? <Film {...props} /> : null;
}
