import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Animal } from "../../client/messages.gen";
import type { GameModule } from "../../shared/game";
import { Away } from "../../shared/players/Animal";
import type { Table } from "../../shared/table/table";
import { isQuiet, setQuiet } from "../../ui/sound";
import { recall, remember, useChanges } from "../../ui/store";
import { Opening } from "../demo/Opening";
import { Lobby } from "./Lobby";
import { Pick, Sit } from "./Pick";
import "./join.css";

/** What comes before the board: picking an animal, the lobby, and the opening. `children` are the game. */
export function Gathering(props: { table: Table; game: GameModule; children: ComponentChildren }) {
  const { game, children } = props;
  const table = useChanges(props.table);
  const { code, host, shared } = table.info;
  const open = table.seats.some((seat) => seat.open);
  const waiting = table.latest.stage === "lobby";
  const [picking, setPicking] = useState(() => !host && !table.you.length && recall("watching", "") !== code);
  const [begun, setBegun] = useState<{ first: Animal | undefined }>();
  useLayoutEffect(() => (open ? undefined : setPicking(false)), [open]);
  useOneSpeaker(!host && !waiting);

  function picked(seated: boolean) {
    if (!seated) remember("watching", code);
    setPicking(false);
  }

  const taken = table.seats.flatMap((seat, index) => (seat.open ? [] : [index]));
  const from = Math.max(
    0,
    taken.findIndex((index) => table.seats[index]?.animal === begun?.first),
  );
  const order = begun && [...taken.slice(from), ...taken.slice(0, from)];
  return (
    <Away.Provider
      value={table.seats
        .filter((seat) => seat.away || (seat.open && seat.reserved && !picking))
        .map((seat) => seat.animal)
        .join()}
    >
      <Sit.Provider value={() => setPicking(true)}>
        {picking && open ? (
          <Pick table={table} game={game} done={picked} />
        ) : waiting && (shared || open) && !begun ? (
          <Lobby table={table} game={game} start={(first) => setBegun({ first })} />
        ) : (
          <Opening table={table} game={game} order={order}>
            {children}
          </Opening>
        )}
      </Sit.Provider>
    </Away.Provider>
  );
}

/** Whether this device's sound was turned on at its last table, which a rematch keeps. */
let ownSound = false;

/** The host's device is the room's speaker. A `guest` stays quiet until its sound is turned on. */
function useOneSpeaker(guest: boolean): void {
  useLayoutEffect(() => {
    if (!guest) return;
    setQuiet(!ownSound);
    return () => {
      ownSound = !isQuiet();
      setQuiet(false);
    };
  }, [guest]);
}
