import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Animal } from "../../client/messages.gen";
import type { GameModule } from "../../shared/game";
import { Away } from "../../shared/players/Animal";
import type { Table } from "../../shared/table/table";
import { shieldLastTouch } from "../../ui/shield";
import { isQuiet, setQuiet } from "../../ui/sound";
import { recall, remember, useChanges } from "../../ui/store";
import { Opening } from "../demo/Opening";
import { Lobby } from "./Lobby";
import { Pick, Sit } from "./Pick";
import { Watching } from "./Watching";
import "./join.css";

/** What comes before the board: picking an animal, the lobby, and the opening. `children` are the game. */
export function Gathering(props: { table: Table; game: GameModule; children: ComponentChildren }) {
  const { game, children } = props;
  const table = useChanges(props.table);
  const { code, host, shared } = table.info;
  const { stage, next, stood_in: stoodIn } = table.latest;
  const open = table.seats.some((seat) => seat.open);
  const waiting = stage === "lobby";
  const seatless = !host && !table.you.length && !stoodIn?.length;
  const [watching, setWatching] = useState(() => recall("watching", "") === code);
  const [asked, setAsked] = useState(seatless && !watching);
  // Kept here, so that it is still there if the table fills up and a seat is added.
  const [name, setName] = useState("");
  const [begun, setBegun] = useState<{ first: Animal | undefined }>();
  const wantsSeat = (asked && (open || waiting)) || (waiting && seatless && !watching);
  const picking = wantsSeat && open;
  useLayoutEffect(
    () => (open || (seatless && waiting) ? undefined : setAsked(false)),
    [open, asked, waiting],
  );
  useLayoutEffect(() => (next && watching ? remember("watching", next) : undefined), [next]);
  useLayoutEffect(shieldLastTouch, [picking]);
  useOneSpeaker(!host && !waiting);

  // The host is told, so as not to start without this child. A new socket has to say it again.
  useLayoutEffect(() => {
    if (!waiting || !wantsSeat) return;
    table.control("want_seat");
    return () => table.control("watch");
  }, [waiting && wantsSeat, table.info]);

  function picked(seated: boolean) {
    const watches = !seated && seatless;
    remember("watching", watches ? code : "");
    setWatching(watches);
    setAsked(false);
    setName("");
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
      <Sit.Provider value={() => setAsked(true)}>
        {picking ? (
          <Pick table={table} game={game} name={name} setName={setName} done={picked} />
        ) : waiting && (shared || open || !host) && !begun ? (
          <Lobby
            table={table}
            game={game}
            start={(first) => setBegun({ first })}
            watch={wantsSeat ? () => picked(false) : undefined}
          />
        ) : (
          <Opening table={table} game={game} order={order}>
            {children}
            {stage === "playing" && !host && !table.you.length && (
              <Watching why={!seatless ? "robot" : watching ? "chosen" : "full"} />
            )}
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
