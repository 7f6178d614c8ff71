import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../shared/table/table";
import { moveOn, setNarratorPace, silenceNarrator } from "../../ui/narrator";

/** Keeps the narrator in step with the table: never behind a new move, and silent in a pause. */
export function useNarrator(table: Table): void {
  useLayoutEffect(() => {
    let acting = false;
    const follow = () => {
      if (table.acting && !acting) moveOn();
      acting = table.acting;
      silenceNarrator(table.paused);
    };
    setNarratorPace(table.info.pace);
    follow();
    const stop = table.watch(follow);
    return () => {
      stop();
      setNarratorPace(0);
      silenceNarrator(false);
    };
  }, [table]);
}
