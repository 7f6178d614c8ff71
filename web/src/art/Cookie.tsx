import cookie from "./cookie.svg?raw";
import { iconUrl } from "./Icon";
import type { ArtProps } from "./parts";

/** A chocolate-chip cookie from above. The viewBox is 100 × 100. One image, as a board holds many. */
export function Cookie({ class: extra = "" }: ArtProps) {
  return (
    <svg aria-hidden="true" class={`art art-cookie ${extra}`} viewBox="0 0 100 100">
      <image href={iconUrl(cookie)} width="100" height="100" />
    </svg>
  );
}
