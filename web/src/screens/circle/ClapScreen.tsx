import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import hands from "~icons/fluent-emoji-flat/clapping-hands";
import { house } from "../../client/grown-ups";
import type { Pupil } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { preloadWords } from "../../shared/pictures/preload";
import { sayWord } from "../../shared/pictures/sayWord";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Animal } from "../../shared/players/Animal";
import { inGroup } from "../../shared/players/groups";
import { Cow } from "../../ui/art/Cow";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { go } from "../../ui/router";
import { play } from "../../ui/sound";
import { useChanges } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { Notice } from "../../ui/widgets/Notice";
import { Sheet } from "../../ui/widgets/Sheet";
import { Pupils } from "../join/Pupils";
import { Kitchen, Trouble } from "../syllable-practice/Kitchen";
import { type Claps, keptClaps } from "./claps";
import { useClicker } from "./clicker";
import { t } from "./text";
import "./clap.css";

const BEAT_MS = 550;
/** The answer stays for this many beats after its last knock. */
const REST_BEATS = 3;
const USUAL_COUNTS = 5;

/** `/clap`: the cow shows a picture, the class or one child claps it, and the teacher marks. */
export default function ClapScreen() {
  const [claps] = useState(keptClaps);
  const [pupils, setPupils] = useState<Pupil[] | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    if (!claps) return;
    preloadWords(claps.kept.dealt.words.slice(0, 60));
    house<{ children: Pupil[] }>("class").then(({ children }) => {
      claps.keepOnly(children.map(({ id }) => id));
      setPupils(children);
    }, setRefusal);
  }, []);
  if (!claps) return <Notice kind="missing" />;
  return (
    <Kitchen title={t("clap")} leave={() => go("/house/class/circle", { replace: true })}>
      {pupils && <Clap claps={claps} pupils={pupils} />}
      <Trouble refusal={refusal} />
    </Kitchen>
  );
}

/** How many knocks the cow has made of the answer. She moves on by herself. */
function useKnocks(claps: Claps): number {
  const { answered } = claps;
  const [knocks, setKnocks] = useState(0);
  useLayoutEffect(() => {
    setKnocks(0);
    if (!answered) return;
    play(answered.right ? "ding" : "pop");
    const count = answered.word.syllables.length;
    let beat = 0;
    const timer = setInterval(() => {
      if (++beat > count + REST_BEATS) claps.moveOn();
      if (beat > count) return;
      play("knock");
      setKnocks(beat);
    }, BEAT_MS);
    return () => clearInterval(timer);
  }, [answered]);
  return answered ? knocks : 0;
}

function Clap({ claps, pupils }: { claps: Claps; pupils: Pupil[] }) {
  const { answered, kept, refusal } = useChanges(claps);
  const [picking, setPicking] = useState(false);
  const { word, child } = answered ?? claps;
  const pupil = pupils.find(({ id }) => id === child);
  const count = word.syllables.length;
  const most = Math.max(USUAL_COUNTS, ...kept.dealt.words.map(({ syllables }) => syllables.length));
  const knocks = useKnocks(claps);
  const speak = () => void sayWord(word, kept.dealt.language);
  useEffect(() => {
    if (answered) return;
    let wanted = true;
    void narrate(pupil ? t("ask", { name: pupil.name }) : t("ask.all")).then(() => wanted && speak());
    return () => {
      wanted = false;
    };
  }, [!answered, kept.number, child]);

  useClicker((click, key) => {
    const undoes = click === "third" || key === "Backspace";
    const digit = /^[1-9]$/.test(key);
    if (undoes) void claps.undo();
    else if (answered && click === "forward") claps.moveOn();
    else if (click) void claps.mark(click === "forward" ? count : null);
    else if (digit) void claps.mark(Number(key));
    return undoes || digit || !!click;
  });

  const button = (testid: string, label: string, act: () => void, usable = !answered) => (
    <button type="button" class="clap-aside" data-testid={testid} aria-disabled={!usable} {...tap(act)}>
      {label}
    </button>
  );
  const mark = (clapped: number | null) => ({
    "aria-disabled": !!answered || claps.deaf,
    ...tap(() => claps.mark(clapped)),
  });
  return (
    <div class="clap" data-testid="clap" data-answered={!!answered}>
      <button
        type="button"
        class="card clap-child"
        data-testid="called"
        data-child={child}
        title={t("choose")}
        {...tap(() => setPicking(true))}
      >
        {pupil ? <Animal animal={pupil.animal} badge={pupil.badge} /> : <Icon svg={hands} />}
        <b>{pupil?.name ?? t("everyone")}</b>
        <small>{t("choose")}</small>
      </button>
      <button
        type="button"
        class="card clap-card"
        data-testid="card"
        data-right={!!pupil && answered?.right}
        {...tap(speak)}
      >
        <span class="clap-picture">
          <WordPicture word={word} />
        </span>
        <span class="clap-dots" data-testid="dots">
          {answered && word.syllables.map((_, dot) => <i key={dot} data-lit={dot < knocks} />)}
        </span>
        <b data-testid="word" lang={kept.dealt.language}>
          {answered ? word.syllables.join("·\u200b") : word.text}
        </b>
      </button>
      <Cow chef pose={answered ? "tap" : "idle"} beat={knocks} class="clap-cow" />
      <div class="clap-marks">
        {pupil && (
          <>
            <button type="button" class="knob" data-testid="wrong" aria-label={t("wrong")} {...mark(null)}>
              <Glyph name="cross" />
            </button>
            <span class="clap-counts">
              {Array.from({ length: most }, (_, index) => (
                <button
                  key={index}
                  type="button"
                  class="knob"
                  data-testid={`clapped-${index + 1}`}
                  aria-label={t("clapped", { count: index + 1 })}
                  {...mark(index + 1)}
                >
                  {index + 1}
                </button>
              ))}
            </span>
          </>
        )}
        <button
          type="button"
          class="knob go"
          data-testid="right"
          aria-label={t(pupil ? "right" : "show")}
          {...mark(count)}
        >
          <Glyph name={pupil ? "tick" : "play"} />
        </button>
      </div>
      <div class="clap-asides">
        {button("undo", t("undo"), () => claps.undo(), kept.past.length > 0)}
        {pupil && button("not-here", t("absent"), () => claps.skip())}
        {button("other-word", t("otherWord"), () => claps.otherWord())}
      </div>
      <Trouble refusal={refusal} />
      {picking && (
        <Sheet title={t("choose")} onClose={() => setPicking(false)}>
          {button("everyone", t("everyone"), () => choose(), true)}
          <Pupils pupils={inGroup(pupils)} picked={claps.child} pick={({ id }) => choose(id)} />
        </Sheet>
      )}
    </div>
  );

  function choose(id?: string) {
    claps.call(id);
    setPicking(false);
  }
}
