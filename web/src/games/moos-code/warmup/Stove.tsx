import { useLayoutEffect, useRef } from "preact/hooks";
import ear from "~icons/fluent-emoji-flat/ear";
import eyes from "~icons/fluent-emoji-flat/eyes";
import star from "~icons/fluent-emoji-flat/star";
import { WordPicture } from "../../../shared/pictures/WordPicture";
import { Animal } from "../../../shared/players/Animal";
import { COLOURS } from "../../../shared/players/seats";
import { Cow } from "../../../ui/art/Cow";
import { Hand } from "../../../ui/art/Hand";
import { Icon } from "../../../ui/art/Icon";
import { press } from "../../../ui/press";
import { useChanges } from "../../../ui/store";
import { Glyph } from "../../../ui/widgets/Glyph";
import { tap } from "../../../ui/widgets/knobs";
import { SoupPot, Spoon } from "../props";
import type { Lesson, Step } from "./lesson";
import { t } from "./text";

export const POSES = {
  cow: "tap",
  child: "idle",
  wait: "idle",
  cheer: "cheer",
  slip: "idle",
  over: "cheer",
} as const;

/** The card, the cow behind her pot, and the trail of what has been knocked. */
export function Stove({ lesson, again, leave }: { lesson: Lesson; again(): void; leave(): void }) {
  const { step, steps, index, phase, knocks } = useChanges(lesson);
  const pot = useRef<HTMLButtonElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    lesson.goTo(0);
    return () => lesson.stop();
  }, [lesson]);
  useLayoutEffect(() => {
    (step ? pot : onward).current?.focus();
  }, [!step]);

  const yours = phase === "child";
  const colour = step && "animal" in step ? COLOURS[step.animal] : "var(--barn)";
  return (
    <div class="warm-stove" data-testid="warm-up" data-phase={phase} style={{ "--seat": colour }}>
      {step ? (
        <Card lesson={lesson} step={step} />
      ) : (
        <div class="warm-card warm-end">
          <span class="warm-stars">
            {[0, 1, 2].map((each) => (
              <Icon key={each} svg={star} />
            ))}
          </span>
          <span class="row">
            <button
              type="button"
              class="knob"
              data-testid="again"
              aria-label={lesson.ending().again}
              {...tap(again)}
            >
              <Glyph name="again" />
            </button>
            <button
              ref={onward}
              type="button"
              class="knob go"
              data-testid="to-game"
              aria-label={lesson.ending().leave}
              {...tap(leave)}
            >
              <Glyph name="play" />
            </button>
          </span>
        </div>
      )}
      <div class="warm-hob">
        <Cow chef pose={POSES[phase]} beat={phase === "cow" ? knocks : 0} class="warm-cow" />
        <button
          ref={pot}
          type="button"
          class="warm-pot"
          data-testid="pot"
          aria-label={t("pot")}
          aria-disabled={!yours}
          {...press(() => lesson.knock())}
        >
          <span key={knocks} class={knocks ? "warm-body struck" : "warm-body"}>
            <SoupPot />
            {yours && knocks > 0 && (
              <span class="warm-spoon">
                <Spoon />
              </span>
            )}
          </span>
          {yours && !knocks && <Hand pose="point" colour={colour} class="warm-hand" />}
        </button>
        {phase === "cheer" && step && (
          <span class={"word" in step ? "warm-prize sinks" : "warm-prize"}>
            {"word" in step ? <WordPicture word={step.word} /> : <Icon svg={star} />}
          </span>
        )}
      </div>
      <div
        class="warm-trail"
        role="img"
        aria-label={t("progress", { number: Math.min(index + 1, steps.length), count: steps.length })}
      >
        {steps.map((each, place) => (
          <span key={place} data-now={place === index}>
            {(place <= index || "animal" in each) && <Face step={each} />}
          </span>
        ))}
      </div>
      {step && lesson.skippable && (
        <button
          type="button"
          class="knob warm-next"
          data-testid="next"
          aria-label={t("next")}
          {...tap(() => lesson.goTo(index + 1))}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M4 12h15M13 5.5l6.5 6.5-6.5 6.5" />
          </svg>
        </button>
      )}
    </div>
  );
}

function Face({ step }: { step: Step }) {
  return "word" in step ? <WordPicture word={step.word} /> : <Animal animal={step.animal} />;
}

/** What is to be knocked, with a ring for each syllable that a knock fills. A tap on it says it again. */
export function Card({ lesson, step }: { lesson: Lesson; step: Step }) {
  const { knocks, shownCount, phase } = lesson;
  const dots = Math.max(knocks, shownCount);
  return (
    <button
      key={lesson.index}
      type="button"
      class="warm-card"
      data-testid="card"
      aria-disabled={phase !== "child"}
      {...press(() => phase === "child" && lesson.show())}
    >
      <Icon svg={lesson.audible ? ear : eyes} class="warm-ear" />
      <span class="warm-face">
        <Face step={step} />
      </span>
      <span class="warm-dots" data-testid="dots" style={{ "--dots": Math.max(4, dots) }}>
        {Array.from({ length: dots }, (_, dot) => (
          <i
            key={dot}
            class="moo-knock"
            data-lit={dot < knocks}
            data-extra={shownCount > 0 && dot >= shownCount}
          />
        ))}
      </span>
      <span class="unseen">{`${t(lesson.audible ? "hear" : "hear.silent", { text: step.text })}, ${t("knocks", { count: dots })}`}</span>
      <span
        aria-hidden="true"
        class="warm-word"
        data-testid="word"
        data-twice={"word" in step && !step.word.picture && !shownCount}
        style={{ "--letters": Math.max(9, step.text.length) }}
      >
        {"word" in step && shownCount ? step.word.syllables.join("·") : step.text}
      </span>
    </button>
  );
}
