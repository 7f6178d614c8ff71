import { useMemo } from "preact/hooks";
import { Kitchen } from "./Kitchen";
import { Outdoors } from "./Outdoors";
import type { ArtProps } from "./parts";
import "./Backdrop.css";

interface Props extends ArtProps {
  scene?: "farm" | "meadow" | "kitchen";
}

/**
 * A still scene that covers its nearest positioned ancestor and takes no touches; put it first, before positioned content.
 * It has no viewBox: bands stretch, while things are pinned to shares of the box and keep their shape.
 * The ground starts at 62% of the height on the farm and at 24% in the meadow. The kitchen is all wall: bring a table.
 */
export function Backdrop({ scene = "farm", class: extra = "" }: Props) {
  // The same element each time, so that a board's redraws skip the scenery.
  const scenery = useMemo(
    () => (scene === "kitchen" ? <Kitchen /> : <Outdoors farm={scene === "farm"} />),
    [scene],
  );
  return (
    <svg aria-hidden="true" class={`art-backdrop ${extra}`}>
      {scenery}
    </svg>
  );
}
