import { useLayoutEffect, useRef, useState } from "preact/hooks";
import lens from "~icons/fluent-emoji-flat/magnifying-glass-tilted-left";
import type { Word } from "../../client/messages.gen";
import { sayWord } from "../../shared/pictures/sayWord";
import { Icon } from "../../ui/art/Icon";
import { press } from "../../ui/press";
import { hush, play } from "../../ui/sound";
import { steady } from "../../ui/steady";
import { Food } from "./Food";
import type { Deck } from "./kinds";
import { Cross, Dots } from "./props";
import { mixed } from "./spread";
import { t } from "./text";

/** More words than this are too small to touch on the wall, so the sheet opens out over the table. */
const ON_THE_WALL = 4;
/** The knocks follow the word. They wait no longer than this for the device's voice, which may hang. */
const SPEECH_MS = 1600;
const SYLLABLE_MS = 400;
/** The most pictures of one length that the closed sheet shows. */
const SAMPLES = 4;

/** "ice cream" and "ba·na·na": a dot between syllables, unless the text parts them already. */
export function splitOf({ text, syllables }: Word): string {
  let rest = text;
  const parts = syllables.map((syllable, index) => {
    const bare = syllable.trim();
    const at = rest.indexOf(bare);
    const between = at > 0 ? rest.slice(0, at) : index > 0 ? "·\u200b" : "";
    if (at >= 0) rest = rest.slice(at + bare.length);
    return between + bare;
  });
  return parts.join("");
}

/** What stands for some words on the closed sheet: a few of their pictures, or else the shortest word. */
function samplesOf(words: Word[]): Word[] {
  const pictured = words.filter((word) => word.picture).slice(0, SAMPLES);
  return pictured.length ? pictured : [...words].sort((a, b) => a.text.length - b.text.length).slice(0, 1);
}

/** The closed sheet's panels: one for each length or, where lengths are secret, for each few words. */
function groupsOf(words: Word[], plain: boolean): Word[][] {
  const groups: Word[][] = [];
  words.forEach((word, index) => {
    const group = plain ? index % ON_THE_WALL : word.syllables.length;
    groups[group] = [...(groups[group] ?? []), word];
  });
  return groups.filter(Boolean);
}

interface Props {
  deck: Deck;
  beat: number;
  /** The cow must be heard. */
  quiet: boolean;
  /** Nothing may give a word's count away: no dots, no knocks, and an order that `seed` picks. */
  plain: boolean;
  seed: string;
}

/** The cheat sheet. A tapped word is said and then knocked. */
export const Sheet = steady(function Sheet({ deck, beat, quiet, plain, seed }: Props) {
  const [open, setOpen] = useState(false);
  const [sounding, setSounding] = useState<{ word: Word; lit: number } | null>(null);
  const stop = useRef(() => {});
  // At once: an effect that ran a frame later would undo a touch made in between.
  useLayoutEffect(() => () => stop.current(), [quiet]);
  useLayoutEffect(() => setOpen(false), [quiet]);

  if (!deck) return null;
  const used = deck.words.filter((_, index) => deck.tiles.some((tile) => tile.includes(index)));
  const words = plain
    ? mixed(used, `sheet ${seed}`)
    : used.sort((a, b) => a.syllables.length - b.syllables.length);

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
    const said = sayWord(word, deck.language);
    if (plain) return after(SPEECH_MS / 2, () => setSounding(null));
    const patience = Math.max(SPEECH_MS, SYLLABLE_MS * word.syllables.length);
    await (word.voice ? said : Promise.race([said, new Promise<void>((done) => after(patience, done))]));
    if (stopped) return;
    hush();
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
      class={word.picture ? "moo-word" : "moo-word moo-spelt"}
      style={{ "--letters": word.text.length + (plain ? 0 : word.syllables.length / 2) }}
      data-plain={plain}
      aria-disabled={quiet}
      data-testid={`word-${word.text}`}
      data-sounding={sounding?.word === word}
      {...press(() => void sound(word))}
    >
      {word.picture && <Food word={word} />}
      {!plain && <Dots count={word.syllables.length} lit={sounding?.word === word ? sounding.lit : 0} />}
      {!(plain && word.picture) && (
        <span class="moo-split" aria-hidden="true">
          {plain ? word.text : splitOf(word)}
        </span>
      )}
      <span class="unseen">
        <span lang={deck.language}>{word.text}.</span>{" "}
        {!plain && t("knocks", { counts: word.syllables.length })}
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
  const groups = groupsOf(words, plain);
  return (
    <>
      <button
        type="button"
        class="moo-sheet moo-shelf"
        style={{ "--rows": Math.max(2, Math.ceil(groups.length / 2)) }}
        aria-expanded={open && !quiet}
        data-testid="sheet"
        {...press(() => setOpen(!open))}
      >
        <span class="unseen">{t("sheet")}</span>
        {groups.map((group, index) => (
          <span key={index} class="moo-group" aria-hidden="true">
            <span class="moo-foods">
              {samplesOf(group).map((word) => (
                <Food key={word.text} word={word} />
              ))}
            </span>
            {!plain && <Dots count={group[0]?.syllables.length ?? 0} />}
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
});
