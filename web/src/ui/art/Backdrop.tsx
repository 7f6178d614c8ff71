import { useLayoutEffect, useState } from "preact/hooks";
import { steady } from "../steady";
import { Kitchen } from "./Kitchen";
import { Outdoors } from "./Outdoors";
import { Room } from "./Pin";
import { stillUrl } from "./still";
import "./Backdrop.css";

const NARROW = matchMedia("(max-width: 599px)");
const ROOMY = matchMedia("(min-width: 600px) and (min-height: 500px)");
const VAST = matchMedia("(min-width: 1300px) and (min-height: 800px)");

const measure = () => ({ narrow: NARROW.matches, zoom: VAST.matches ? 1.25 : ROOMY.matches ? 1 : 0.62 });

function useRoom() {
  const [room, setRoom] = useState(measure);
  useLayoutEffect(() => {
    const follow = () => setRoom(measure());
    for (const query of [NARROW, ROOMY, VAST]) query.addEventListener("change", follow);
    return () => {
      for (const query of [NARROW, ROOMY, VAST]) query.removeEventListener("change", follow);
    };
  }, []);
  return room;
}

/**
 * A still scene that covers its nearest positioned ancestor and takes no touches; put it first, before positioned content.
 * It has no viewBox: bands stretch, while things are pinned to shares of the box and keep their shape.
 * The ground starts at 62% of the height on the farm and at 24% in the meadow. The kitchen is all wall: bring a table.
 */
export const Backdrop = steady(function Backdrop({
  scene = "farm",
}: {
  scene?: "farm" | "meadow" | "kitchen";
}) {
  const room = useRoom();
  const url = stillUrl(`${scene} ${room.zoom} ${room.narrow}`, () => (
    <svg width="100%" height="100%" aria-hidden="true">
      <Room.Provider value={room}>
        {scene === "kitchen" ? <Kitchen /> : <Outdoors farm={scene === "farm"} />}
      </Room.Provider>
    </svg>
  ));
  return <img class="art-backdrop" src={url} alt="" />;
});
