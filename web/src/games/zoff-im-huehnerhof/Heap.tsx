import { steady } from "../../ui/steady";
import { lying } from "./acts";
import { moved } from "./layout";
import { Grains } from "./things";

export const Heap = steady(function Heap({ count }: { count: number }) {
  return (
    <svg viewBox="-25 -25 50 50" aria-hidden="true">
      <Grains count={count} />
    </svg>
  );
});

/** The grain on a square. It hops while the walk that would eat it may still be taken back. */
export const Lying = steady(function Lying(props: { square: string; count: number; trodden: boolean }) {
  return (
    <div class="zoff-grains" data-trodden={props.trodden} style={{ transform: moved(lying(props.square)) }}>
      <Heap count={props.count} />
    </div>
  );
});
