import grain from "./grain.svg?raw";
import { iconUrl } from "./Icon";
import type { ArtProps } from "./parts";

/** The grain alone, 40 × 40, for use inside a larger drawing. One image, as a board holds many. */
export function GrainShapes() {
  return <image href={iconUrl(grain)} width="40" height="40" />;
}

/** One kernel of maize, rimmed so that it shows on sand and straw. The viewBox is 40 × 40. */
export function Grain({ class: extra = "" }: ArtProps) {
  return (
    <svg aria-hidden="true" class={`art art-grain ${extra}`} viewBox="0 0 40 40">
      <GrainShapes />
    </svg>
  );
}
