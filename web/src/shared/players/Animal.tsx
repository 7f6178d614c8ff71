import { createContext } from "preact";
import { useContext } from "preact/hooks";
import bear from "~icons/fluent-emoji-flat/bear";
import cat from "~icons/fluent-emoji-flat/cat-face";
import dog from "~icons/fluent-emoji-flat/dog-face";
import frog from "~icons/fluent-emoji-flat/frog";
import horse from "~icons/fluent-emoji-flat/horse-face";
import owl from "~icons/fluent-emoji-flat/owl";
import pig from "~icons/fluent-emoji-flat/pig-face";
import rabbit from "~icons/fluent-emoji-flat/rabbit-face";
import robot from "~icons/fluent-emoji-flat/robot";
import zzz from "~icons/fluent-emoji-flat/zzz";
import type { Animal as Kind } from "../../client/messages.gen";
import { iconUrl } from "../../ui/art/Icon";
import { steady } from "../../ui/steady";
import { iconAddress } from "../pictures/address";
import { COLOURS } from "./seats";

const FACES: Record<Kind, string> = { pig, frog, cat, dog, rabbit, horse, owl, bear };

const SHAPES: Record<Kind, string> = {
  pig: "M50 5a45 45 0 1 0 .01 0z",
  frog: "M18 8h64q10 0 10 10v64q0 10-10 10H18Q8 92 8 82V18Q8 8 18 8z",
  cat: "M28 9h44l23 41-23 41H28L5 50z",
  dog: "M50 4l45 34-17 55H22L5 38z",
  rabbit: "M28 28a22 22 0 1 1 44 0 22 22 0 1 1 0 44 22 22 0 1 1-44 0 22 22 0 1 1 0-44z",
  horse: "M10 8h80v44Q90 82 50 96 10 82 10 52z",
  owl: "M50 4q28 18 46 46Q78 78 50 96 22 78 4 50 22 22 50 4z",
  bear: "M9 93V46a41 41 0 0 1 82 0v47z",
};

/** The animals whose devices are away, joined by commas. Their badges doze. */
export const Away = createContext("");

interface Props {
  animal: Kind;
  bot?: string | null;
  /** A pupil's own picture, which tells them from classmates with the same animal. */
  badge?: string;
  class?: string;
}

/** A player's animal on its own shape and colour. It fills its box. */
export const Animal = steady(function Animal(props: Props) {
  const shape = SHAPES[props.animal];
  const colour = COLOURS[props.animal];
  const away = useContext(Away).split(",").includes(props.animal);
  return (
    <svg
      class={`icon ${props.class ?? ""}`}
      viewBox={props.badge ? "0 0 128 128" : "0 0 100 100"}
      data-badge={props.badge || undefined}
      aria-hidden="true"
      data-dozing={away || undefined}
    >
      <path d={shape} fill="#fff" stroke={colour} stroke-width="7" stroke-linejoin="round" />
      <path d={shape} fill={colour} fill-opacity="0.3" />
      <image
        href={iconUrl(FACES[props.animal])}
        x="18"
        y="18"
        width="64"
        height="64"
        opacity={away ? 0.35 : undefined}
      />
      {away && <circle cx="76" cy="24" r="22" fill="#fff" stroke={colour} stroke-width="3" />}
      {away && <image href={iconUrl(zzz)} x="60" y="8" width="32" height="32" />}
      {props.bot && <circle cx="80" cy="80" r="19" fill="#fff" />}
      {props.bot && <image href={iconUrl(robot)} x="65" y="64" width="30" height="30" />}
      {props.badge && <circle cx="90" cy="90" r="36" fill="#fff" stroke={colour} stroke-width="3" />}
      {props.badge && <image href={iconAddress(props.badge)} x="63" y="63" width="54" height="54" />}
    </svg>
  );
});
