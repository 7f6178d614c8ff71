import banana from "~icons/fluent-emoji-flat/banana";
import bread from "~icons/fluent-emoji-flat/bread";
import cheese from "~icons/fluent-emoji-flat/cheese-wedge";
import apple from "~icons/fluent-emoji-flat/red-apple";
import strawberry from "~icons/fluent-emoji-flat/strawberry";
import type { Setup } from "../../shared/game";
import { At, Leaflet } from "../../shared/rules/Leaflet";
import { Cow } from "../../ui/art/Cow";
import { Hand } from "../../ui/art/Hand";
import { iconUrl } from "../../ui/art/Icon";
import { Mouse } from "../../ui/art/Mouse";
import { type Language, language } from "../../ui/language";
import { CardBack } from "./CardBack";
import { Cover } from "./Cover";
import type { Options } from "./kinds";
import { wordingFor } from "./leaflet/wording";
import { SoupPot, Spoon } from "./props";

/** A fan of more cards than this would not fit its picture. */
const MOST_FANNED = 7;

export function Rules(setup: Setup<Options>) {
  return <Leaflet Cover={Cover} t={wordingFor(setup)} pictures={picturesFor(setup)} />;
}

/** Foods of one, two and three syllables: those that the text gives as its example. */
const FOODS: Record<Language, string[]> = {
  en: [cheese, apple, banana],
  pl: [cheese, apple, strawberry],
  de: [bread, apple, banana],
};

const KNOCK =
  "M46 0 58 27 84 8 75 38 100 46 76 59 91 88 61 75 50 100 39 75 11 90 24 61 0 50 25 40 10 13 37 26z";

function Foods({ x, dots = false }: { x: number; dots?: boolean }) {
  return (
    <g transform={`translate(${x} 8)`}>
      <rect width={dots ? 92 : 56} height="104" rx="10" fill="#fff" stroke="#c98d52" stroke-width="3" />
      {FOODS[language.value].map((food, row) => (
        <g key={row} transform={`translate(13 ${6 + row * 31})`}>
          <image href={iconUrl(food)} width="30" height="30" />
          {dots &&
            Array.from({ length: row + 1 }, (_, dot) => (
              <path
                key={dot}
                d={KNOCK}
                transform={`translate(${35 + dot * 14} 9) scale(0.14)`}
                fill="#4a3222"
              />
            ))}
        </g>
      ))}
    </g>
  );
}

const picturesFor = ({ options, settings }: Setup<Options>) => ({
  card: () => (
    <>
      <At x={10} y={10} size={110}>
        <Cow chef />
      </At>
      <Foods x={136} />
    </>
  ),
  knock: () => (
    <>
      <Foods x={14} dots={settings.level !== "know"} />
      <At x={122} y={20} size={100}>
        <SoupPot />
      </At>
    </>
  ),
  find: () => (
    <>
      <Foods x={70} />
      <At x={108} y={30} size={82}>
        <Hand />
      </At>
    </>
  ),
  mouse: () => (
    <>
      <At x={16} y={10} size={110}>
        <Cow chef pose="shoo" />
      </At>
      <At x={146} y={36} size={80}>
        <Mouse />
      </At>
    </>
  ),
  spoon: () => (
    <>
      <At x={36} y={18} size={84}>
        <CardBack />
      </At>
      <At x={120} y={14} size={92}>
        <Spoon />
      </At>
    </>
  ),
  end: () => (
    <>
      {[...Array(Math.min(options.target, MOST_FANNED)).keys()].map((nth, _, fan) => (
        <g key={nth} transform={`rotate(${(nth - (fan.length - 1) / 2) * 13} 120 190)`}>
          <At x={82} y={14} size={76}>
            <CardBack />
          </At>
        </g>
      ))}
    </>
  ),
});
