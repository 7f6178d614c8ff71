import { useLayoutEffect, useState } from "preact/hooks";
import { press } from "../press";
import { go } from "../router";
import { isMuted, isQuiet, onSoundChange, play, setMuted, setQuiet } from "../sound";
import { Glyph } from "./Glyph";
import { t } from "./text";

/**
 * Props for a button that changes the screen. It sounds on touch-down but acts on release, or the same
 * touch would go on to click whatever appears under the finger.
 */
export function tap(action: () => void) {
  return { onPointerDown: () => play("pop"), onClick: action };
}

export const isSilent = () => isMuted() || isQuiet();

/** Turning the sound on also makes a quiet device one of the room's speakers. */
export function setSilent(silent: boolean): void {
  setMuted(silent);
  if (!silent) setQuiet(false);
}

export function MuteKnob() {
  const [silent, show] = useState(isSilent);
  useLayoutEffect(() => {
    show(isSilent());
    return onSoundChange(() => show(isSilent()));
  }, []);
  return (
    <button
      type="button"
      class={silent ? "knob silenced" : "knob"}
      data-testid="mute"
      aria-label={t("mute")}
      aria-pressed={silent}
      {...press(() => setSilent(!silent))}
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
