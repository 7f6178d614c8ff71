import { useLayoutEffect, useRef, useState } from "preact/hooks";
import printer from "~icons/fluent-emoji-flat/printer";
import type { GameModule } from "../../../shared/game";
import { themeOf } from "../../../shared/lists";
import { COLOURS } from "../../../shared/players/seats";
import { RulesButton } from "../../../shared/rules/RulesButton";
import type { Table } from "../../../shared/table/table";
import { Backdrop } from "../../../ui/art/Backdrop";
import { Hen } from "../../../ui/art/Hen";
import { Icon } from "../../../ui/art/Icon";
import { press } from "../../../ui/press";
import { go } from "../../../ui/router";
import { getVolume, onSoundChange, play, setVolume } from "../../../ui/sound";
import { Glyph } from "../../../ui/widgets/Glyph";
import { HoldKnob } from "../../../ui/widgets/HoldKnob";
import { isSilent, setSilent } from "../../../ui/widgets/knobs";
import { Languages } from "../../../ui/widgets/Languages";
import { Seats } from "../../join/Seats";
import { t } from "./text";
import "./pause.css";

/** An onlooker may neither pause nor resume. */
export const mayPause = (table: Table) =>
  table.info.host || table.you.length > 0 || !!table.latest.stood_in?.length;

export function PauseKnob({ table }: { table: Table }) {
  return (
    <button
      type="button"
      class="knob"
      data-testid="pause"
      aria-label={t("pause")}
      {...press(() => {
        play("pop");
        table.control("pause");
      })}
    >
      <Glyph name="pause" />
    </button>
  );
}

/** Lies over the board and under the top strip, which holds the way out and the mute. */
export function Pause({ table, game }: { table: Table; game: GameModule }) {
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const screen = resume.current?.closest("main");
    resume.current?.focus({ preventScroll: true });
    return () => screen?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="pause" data-testid="paused" aria-label={t("paused")}>
      <Backdrop />
      <h2>{t("paused")}</h2>
      {mayPause(table) && (
        <button
          ref={resume}
          type="button"
          class="pause-resume go"
          data-testid="resume"
          aria-label={t("resume")}
          // A key that is still down from pausing must not resume.
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          {...press(() => {
            play("pop");
            table.control("resume");
          })}
        >
          <Glyph name="play" />
        </button>
      )}
      <div class="pause-roost">
        {table.seats.map((seat) => (
          <Hen key={seat.animal} pose="sleep" colour={COLOURS[seat.animal]} />
        ))}
      </div>
      <div class="card pause-tools">
        <Volume />
        <Languages />
        <RulesButton game={game} setup={table.info} />
        <PaperKnob table={table} />
        <Seats table={table} />
      </div>
    </section>
  );
}

/** A themed game can be printed with no key. It is held, so that no child's tap wakes the printer. */
function PaperKnob({ table: { info } }: { table: Table }) {
  if (!info.host || !themeOf(info.settings.deck)) return null;
  const open = () => go(`/paper/${info.settings.deck}/${info.code}`);
  return (
    <HoldKnob label={t("paper")} tip={t("paper.tip")} testid="paper" onHeld={open}>
      <Icon svg={printer} />
    </HoldKnob>
  );
}

function Volume() {
  const heard = () => (isSilent() ? 0 : getVolume());
  const [level, setLevel] = useState(heard);
  useLayoutEffect(() => onSoundChange(() => setLevel(heard())), []);
  return (
    <label class="pause-volume">
      <Glyph name={level ? "sound" : "silence"} />
      <input
        type="range"
        min="0"
        max="10"
        value={Math.round(level * 10)}
        data-testid="volume"
        aria-label={t("volume")}
        onInput={(event) => {
          // Its lowest step is the one mute, so that the mute button can always bring sound back.
          const chosen = event.currentTarget.valueAsNumber / 10;
          if (chosen) setVolume(chosen);
          setSilent(!chosen);
          play("knock");
        }}
      />
    </label>
  );
}
