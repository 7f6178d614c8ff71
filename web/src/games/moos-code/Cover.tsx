import cheese from "~icons/fluent-emoji-flat/cheese-wedge";
import apple from "~icons/fluent-emoji-flat/red-apple";
import { Cow } from "../../ui/art/Cow";
import { Icon } from "../../ui/art/Icon";
import { Mouse } from "../../ui/art/Mouse";
import { SoupPot } from "./props";
import "./cover.css";

export function Cover() {
  return (
    <div class="moo-cover">
      <div class="moo-cover-scene">
        <Cow chef pose="tap" class="moo-cover-cow" />
        <SoupPot class="moo-cover-pot" />
        <Icon svg={cheese} class="moo-cover-cheese" />
        <Icon svg={apple} class="moo-cover-apple" />
        <Mouse class="moo-cover-mouse" />
        <svg class="moo-cover-knocks" viewBox="0 0 60 60" aria-hidden="true">
          <path d="M20 4h22q16 0 16 16v14q0 16-16 16H20L2 58l5-16V20Q7 4 20 4z" fill="#fff" />
          {[
            [24, 17],
            [39, 17],
            [18, 35],
            [32, 35],
            [46, 35],
          ].map(([x, y]) => (
            <path
              key={`${x} ${y}`}
              d={`M${x} ${y}m0-8 2 5 5-3-2 5 4 2-5 1 2 5-5-3-2 4-1-5-6 2 3-4-3-4 6 1z`}
              fill="#4a3222"
            />
          ))}
        </svg>
      </div>
    </div>
  );
}
