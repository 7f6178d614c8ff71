import { useState } from "preact/hooks";
import type { Entry } from "../../../client/messages.gen";
import { MOST_SYLLABLES } from "../../../client/numbers.gen";
import { t } from "./text";

const BREAK = /[\s\p{Pd}]/u;

/** An accent or vowel sign stays with its letter. */
const lettersOf = (text: string) => text.match(/\P{M}\p{M}*/gu) ?? [];

/** The word in coloured syllables, with a switch between each two letters. Arrow keys move along them. */
export function Splitter(props: { entry: Entry; language: string; onChange(syllables: string[]): void }) {
  const { word, syllables } = props.entry;
  const [stop, setStop] = useState(1);
  const letters = syllables.flatMap((syllable, part) =>
    lettersOf(syllable).map((letter, at, all) => ({ letter, part, first: !at, last: at === all.length - 1 })),
  );
  const spaced = new Set<number>();
  let passed = 0;
  for (const letter of lettersOf(word)) {
    if (BREAK.test(letter)) spaced.add(passed);
    else passed++;
  }

  function toggle(gap: number) {
    const parts: string[] = [];
    for (const [at, { letter, first }] of letters.entries()) {
      parts.push(first === (at === gap) ? parts.pop() + letter : letter);
    }
    if (parts.length <= MOST_SYLLABLES) props.onChange(parts);
  }

  function step(event: KeyboardEvent, gap: number) {
    const to = { ArrowLeft: gap - 1, ArrowRight: gap + 1, Home: 1, End: letters.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    (event.currentTarget as Element).closest("fieldset")?.querySelectorAll("button")[to - 1]?.focus();
  }

  const text = (from: number, to?: number) =>
    letters
      .slice(from, to)
      .map(({ letter }) => letter)
      .join("");
  return (
    <fieldset class="words-split" aria-label={word} lang={props.language} dir="auto">
      {letters.map(({ letter, part, first, last }, at) => (
        <span
          key={at}
          data-odd={part % 2 === 1}
          data-first={first}
          data-last={last}
          data-spaced={spaced.has(at)}
        >
          {at > 0 && (
            <button
              type="button"
              data-testid={`cut-${at}`}
              aria-label={t("cut", { before: text(0, at), after: text(at) })}
              aria-pressed={first}
              tabIndex={at === stop ? 0 : -1}
              onFocus={() => setStop(at)}
              onKeyDown={(event) => step(event, at)}
              onClick={() => toggle(at)}
            />
          )}
          {letter}
        </span>
      ))}
    </fieldset>
  );
}
