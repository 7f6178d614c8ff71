import { ANIMALS, COLOURS } from "../../shared/players/seats";
import { steady } from "../../ui/steady";

/** Confetti falls in handfuls that spin as one, as a slow tablet cannot move each piece by itself. */
const HANDFULS = 10;
const PIECES = [
  [8, 30],
  [58, 6],
  [86, 62],
  [36, 84],
] as const;

export const Confetti = steady(function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: HANDFULS }, (_, handful) => (
        <svg
          key={handful}
          viewBox="0 0 100 100"
          aria-hidden="true"
          style={{
            left: `${(handful * 61.8) % 100}%`,
            animationDelay: `${400 + ((handful * 830) % 3000)}ms`,
            animationDuration: `${3200 + ((handful * 547) % 1800)}ms`,
          }}
        >
          {PIECES.map(([x, y], piece) => {
            const round = (handful + piece) % 3 === 0;
            const colour = COLOURS[ANIMALS[(handful * 3 + piece) % ANIMALS.length] ?? "pig"];
            return (
              <rect
                key={piece}
                x={x}
                y={y}
                width={round ? 10 : 8}
                height={round ? 10 : 13}
                rx={round ? 5 : 2}
                fill={colour}
              />
            );
          })}
        </svg>
      ))}
    </div>
  );
});

const RAYS = 16;
const tip = (turn: number) => `${Math.cos((turn * Math.PI) / RAYS)} ${Math.sin((turn * Math.PI) / RAYS)}`;
const WEDGES = Array.from({ length: RAYS }, (_, ray) => `M0 0L${tip(2 * ray)}L${tip(2 * ray + 1)}z`).join("");

/** Sunbeams behind the winner. */
export const Rays = steady(function Rays() {
  return (
    <svg class="winner-rays" viewBox="-1 -1 2 2" aria-hidden="true">
      <radialGradient id="winner-glow">
        <stop offset="0.15" stop-color="#fff" stop-opacity="0.6" />
        <stop offset="1" stop-color="#fff" stop-opacity="0" />
      </radialGradient>
      <path d={WEDGES} fill="url(#winner-glow)" />
    </svg>
  );
});
