import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { COLOURS, nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Backdrop } from "../../ui/art/Backdrop";
import { Line } from "../../ui/art/parts";
import { useRehearsal } from "../../ui/art/rehearse";
import { caption, narrate } from "../../ui/narrator";
import { useNextChoice } from "../../ui/nextChoice";
import { play } from "../../ui/sound";
import { EVERY_HEN, useActs } from "./acts";
import { Chicken } from "./Chicken";
import { StepsLeft, StillHen, ThrowCue, Trail } from "./Cues";
import { Fence } from "./Fence";
import { Ground } from "./Ground";
import { Heap, Lying } from "./Heap";
import { Knob } from "./Knob";
import { Ladle } from "./Ladle";
import { layOut, moved, storeBox } from "./layout";
import type { Event, View } from "./messages.gen";
import { STEP_MS } from "./numbers.gen";
import { Squares } from "./Squares";
import { Bowl, Store } from "./Store";
import { t } from "./text";
import { useWalk, type Walk } from "./walk";
import { middle, perch, squaresOf } from "./yard";
import "./board.css";
import "./pieces.css";

type Game = Table<View, Event, unknown>;

/** The colour of the turn once it is nobody's. */
const NOBODY = "#b57a42";

export function Board({ table }: { table: Game }) {
  const { view, seats } = table;
  const { phase, fox, doors, hens, grains, landed, raven, slats } = view;
  const [room, size] = useSize();
  const layout = useMemo(() => layOut(size.width, size.height), [size]);
  const squares = useMemo(() => squaresOf(view.yard), [view.yard.join()]);
  const walk = useWalk(table);
  const { scene, flyer } = useActs(table, layout, walk);
  const board = useNextChoice();
  useCall(table, walk);
  useRehearsal(() => [
    seats.map(({ animal }) => <StillHen key={animal} colour={COLOURS[animal]} />),
    <StillHen key="nobody" colour={NOBODY} />,
    <Bowl key="bowl" grains={3} />,
  ]);

  const player = view.turn === null ? undefined : seats[view.turn];
  const colour = player ? COLOURS[player.animal] : NOBODY;
  const { legal } = table;
  const throwAt = (square: string) => `${view.turn} throw ${square}`;
  const aims = squares.map(({ name }) => name).filter((name) => legal.includes(throwAt(name)));
  const [aimed, setAimed] = useState<string | null>(null);
  const fling = (square: string) => {
    if (!table.send(throwAt(square))) return;
    play("pop");
    setAimed(square);
  };
  // The sight shows at once, without waiting for the server.
  useLayoutEffect(() => setAimed(null), [table.prompt, table.resets, table.acting]);
  const walking = view.phase === "walk";
  const inviting = squares.filter(
    ({ name, row, column, flowers }) =>
      flowers > (view.fox ? 2 : 1) && row > 1 && row < 5 && column > 0 && !view.hens.includes(name),
  );
  const hint = inviting[table.prompt % inviting.length] ?? squares[0];
  const from = walk.path.at(-1) ?? view.hens[view.turn ?? 0] ?? "roof";
  const onGround = (place: string) => place !== "roof" && place !== "home";
  // Once the fox is out, the way home matters and the grain does not.
  const spot = scene.spot ?? (view.fox ? null : view.landed);
  const horizon = size.top + layout.origin[1] + (layout.fence[1] + 0.1) * layout.unit;

  return (
    <div
      ref={board}
      class="zoff"
      data-testid="yard"
      data-phase={view.phase}
      data-fox={view.fox}
      data-prompt={table.prompt}
      data-ready={legal.length > 0}
      style={{
        "--step": `${STEP_MS.step * table.info.pace}ms`,
        "--flutter": `${STEP_MS.coop * table.info.pace}ms`,
      }}
    >
      {/* The meadow's horizon is at 24% of its height, and is moved to lie behind the fence. */}
      <div class="zoff-land" style={{ height: `calc((100% - ${horizon}px) / 0.76)` }}>
        <Backdrop scene="meadow" />
      </div>
      <div class="zoff-dusk" />
      <div class="zoff-room" ref={room}>
        <div
          key={size.width > 0}
          class="zoff-stage"
          style={{
            left: `${layout.origin[0]}px`,
            top: `${layout.origin[1]}px`,
            fontSize: `${layout.unit}px`,
          }}
        >
          <Fence layout={layout} view={{ raven, slats, fox }} cawing={!!scene.cawing} />
          <Ground yard={view.yard} colour={colour} aiming={aims.length > 0} fox={view.fox} />
          {spot && <div class="zoff-spot" style={{ transform: moved(middle(spot)) }} />}
          {view.fox && walking && player && !table.acting && onGround(from) && (
            <Trail squares={squares} doors={view.doors} from={from} colour={colour} />
          )}
          <Squares
            squares={squares}
            view={{ phase, fox, doors, hens, grains, landed }}
            seats={seats}
            open={walking ? [...walk.next] : aims}
            colour={colour}
            pick={walking ? walk.step : fling}
            from={from}
            hint={hint?.name ?? ""}
          />
          {Object.entries(view.grains).map(([square, count]) => (
            <Lying
              key={square}
              square={square}
              count={count}
              trodden={!view.fox && walk.path.includes(square)}
            />
          ))}
          {seats.map((seat, index) => {
            const active = index === view.turn;
            const place = (active && walk.path.at(-1)) || (view.hens[index] ?? "roof");
            const inTheWay = !active && onGround(place) && (place === from || walk.next.has(place));
            const cued = scene.hen?.seat === index || scene.hen?.seat === EVERY_HEN;
            return (
              <Chicken
                key={seat.animal + String(index)}
                index={index}
                seat={seat}
                place={place}
                at={perch(view, index, place)}
                pose={cued && scene.hen ? scene.hen.pose : "idle"}
                active={active}
                hopMs={STEP_MS.step * table.info.pace}
                aside={inTheWay ? (middle(from)[0] > middle(place)[0] ? "left" : "right") : undefined}
              />
            );
          })}
          {seats.map((seat, index) => (
            <Store
              key={seat.animal + String(index)}
              index={index}
              seat={seat}
              grains={view.stores[index] ?? 0}
              active={index === view.turn}
              hen={view.hens[index]}
              box={storeBox(layout, index, seats.length)}
            />
          ))}
          <Ladle
            layout={layout}
            squares={squares}
            thrower={walking ? undefined : player}
            aim={view.aim ?? (aims.length ? null : aimed)}
            colour={colour}
            flung={!!scene.flung}
            fling={aims.length ? fling : null}
          />
          {walking && view.flowers > 0 && (
            <StepsLeft
              layout={layout}
              steps={view.flowers}
              left={view.flowers - walk.path.length}
              colour={colour}
            />
          )}
          <Knob id="back" at={layout.back} action={walk.back} colour={colour} />
          <Knob id="stay" at={layout.stay} action={walk.stop} only={!walk.next.size} colour={colour} />
          {hint && aims.includes(hint.name) && <ThrowCue square={hint} fox={view.fox} colour={colour} />}
          {scene.missed && (
            <div class="zoff-miss" style={{ transform: moved(scene.missed) }}>
              <svg viewBox="-24 -24 48 48" aria-hidden="true">
                <circle r="23" fill="#fff" />
                <Line d="M-10-10l20 20M10-10l-20 20" colour="#d9503f" width={7} />
              </svg>
            </div>
          )}
          <div class="zoff-grains zoff-flyer" ref={flyer}>
            <Heap count={scene.flying ?? 1} />
          </div>
        </div>
      </div>
    </div>
  );
}

/** Says whose turn it is, once for each question, and counts a walk down in the caption. */
function useCall(table: Game, walk: Walk): void {
  const asked = table.acting || table.paused ? null : table.prompt;
  const last = useRef<number | null>(null);
  useLayoutEffect(() => {
    const { turn, phase, flowers } = table.view;
    if (asked === null || turn === null || phase === "flight") return;
    const mine = table.legal.length > 0;
    if (turn !== last.current && mine) play("turn");
    last.current = turn;
    const walks = mine ? (walk.next.size ? "walk" : "stuck") : "walks";
    const line = phase === "walk" ? walks : mine ? (table.view.fox ? "flee" : "throw") : "throws";
    const taken = walk.path.length; // more than none after a pause in mid-walk
    void narrate(t(taken ? "left" : line, { name: nameOf(table.seats[turn]), count: flowers - taken }));
  }, [asked]);

  const taken = walk.path.length;
  const called = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (walk.next.size && asked === called.current)
      caption.value = t("left", { count: table.view.flowers - taken });
    called.current = asked;
  }, [taken, asked]);
}

function useSize() {
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0, top: 0 });
  useLayoutEffect(() => {
    const box = room.current as HTMLDivElement;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight, top: box.offsetTop });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [room, size] as const;
}
