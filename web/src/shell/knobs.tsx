import { useLayoutEffect, useState } from "preact/hooks";
import { press } from "../kit/press";
import { isMuted, onSoundChange, play, setMuted } from "../sound";
import { Glyph } from "./Glyph";
import { go } from "./route";
import { t } from "./text";

/**
 * Props for a button that changes the screen. It sounds on touch-down but acts on release, or the same
 * touch would go on to click whatever appears under the finger.
 */
export function tap(action: () => void) {
  return { onPointerDown: () => play("pop"), onClick: action };
}

export function MuteKnob() {
  const [silent, setSilent] = useState(isMuted);
  useLayoutEffect(() => onSoundChange(() => setSilent(isMuted())), []);
  return (
    <button
      type="button"
      class={silent ? "knob silenced" : "knob"}
      data-testid="mute"
      aria-label={t("mute")}
      aria-pressed={silent}
      {...press(() => setMuted(!silent))}
    >
      <Glyph name={silent ? "silence" : "sound"} />
    </button>
  );
}

export function HomeKnob() {
  return (
    <button type="button" class="knob" data-testid="home" aria-label={t("home")} {...tap(() => go("/"))}>
      <Glyph name="home" />
    </button>
  );
}
