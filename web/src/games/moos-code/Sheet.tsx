import { useEffect, useRef, useState } from "preact/hooks";
import lens from "~icons/fluent-emoji-flat/magnifying-glass-tilted-left";
import { Icon } from "../../art/Icon";
import { press } from "../../kit/press";
import { hush, play, say } from "../../sound";
import type { Word } from "../../table/wire.gen";
import type { Kitchen } from "./kinds";
import { hasPicture, Picture } from "./pictures";
import { Cross, Dots } from "./props";
import { t } from "./text";
import { beatOf } from "./usePot";

/** More words than this are too small to touch on the wall, so the sheet opens out over the table. */
const ON_THE_WALL = 4;
/** The knocks follow the spoken word, but wait no longer than this for it. */
const SPEECH_MS = 1600;

/** The cheat sheet. A tapped word is said and then knocked, unless a call must be heard (`quiet`). */
export function Sheet({ table, quiet }: { table: Kitchen; quiet: boolean }) {
  const [open, setOpen] = useState(false);
  const [sounding, setSounding] = useState<{ word: Word; lit: number } | null>(null);
  const stop = useRef(() => {});
  useEffect(() => () => stop.current(), [quiet]);
  useEffect(() => setOpen(false), [quiet]);

  const { deck } = table.info;
  if (!deck) return null;
  const words = deck.words
    .filter((_, index) => deck.tiles.some((tile) => tile.includes(index)))
    .sort((a, b) => a.syllables.length - b.syllables.length);

  const sound = async (word: Word) => {
    if (quiet) return;
    stop.current();
    let stopped = false;
    const cancels: (() => void)[] = [];
    const after = (ms: number, action: () => void) => {
      const timer = setTimeout(action, ms);
      cancels.push(() => clearTimeout(timer));
    };
    stop.current = () => {
      stopped = true;
      for (const cancel of cancels) cancel();
      setSounding(null);
    };
    setSounding({ word, lit: 0 });
    await Promise.race([say(word.text, deck.language), new Promise<void>((done) => after(SPEECH_MS, done))]);
    if (stopped) return;
    hush();
    const beat = beatOf(table);
    word.syllables.forEach((_, index) => {
      const ms = beat * (index + 0.2);
      cancels.push(play("knock", performance.now() + ms));
      after(ms, () => setSounding({ word, lit: index + 1 }));
    });
    after(beat * (word.syllables.length + 1), () => setSounding(null));
  };

  const buttons = words.map((word, index) => (
    <button
      key={index}
      type="button"
      class="moo-word"
      aria-disabled={quiet}
      data-testid={`word-${word.text}`}
      data-sounding={sounding?.word === word}
      {...press(() => void sound(word))}
    >
      {hasPicture(word) && (
        <span class="moo-food">
          <Picture word={word} />
        </span>
      )}
      <Dots count={word.syllables.length} lit={sounding?.word === word ? sounding.lit : 0} />
      <span class={hasPicture(word) ? "moo-split" : "moo-split alone"} aria-hidden="true">
        {word.syllables.join("·")}
      </span>
      <span class="unseen">
        <span lang={deck.language}>{word.text}.</span> {t("knocks", { counts: word.syllables.length })}
      </span>
    </button>
  ));
  if (words.length <= ON_THE_WALL) {
    return (
      <section class="moo-sheet" aria-label={t("sheet")}>
        {buttons}
      </section>
    );
  }
  const lengths = [...new Set(words.map((word) => word.syllables.length))];
  return (
    <>
      <button
        type="button"
        class="moo-sheet moo-shelf"
        aria-expanded={open && !quiet}
        data-testid="sheet"
        {...press(() => setOpen(!open))}
      >
        <span class="unseen">{t("sheet")}</span>
        {lengths.map((length) => (
          <span key={length} class="moo-group" aria-hidden="true">
            <span class="moo-foods">
              {words
                .filter((word) => word.syllables.length === length)
                .map((word) => (
                  <span key={word.text} class="moo-food">
                    <Picture word={word} />
                  </span>
                ))}
            </span>
            <Dots count={length} />
          </span>
        ))}
        <span class="moo-lens">{open && !quiet ? <Cross /> : <Icon svg={lens} />}</span>
      </button>
      {open && !quiet && (
        <section class="moo-book" aria-label={t("sheet")}>
          {buttons}
        </section>
      )}
    </>
  );
}
