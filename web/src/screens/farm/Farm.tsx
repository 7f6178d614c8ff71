import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { farmOf, sendAnswer, takeTurn, type Visitor } from "../../client/farm";
import type { FarmView } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { keepToken, tokenFor } from "../../client/tables";
import { Stove } from "../../games/moos-code/warmup/Stove";
import { preloadWords } from "../../shared/pictures/preload";
import { nameOf } from "../../shared/players/seats";
import { caption, narrate } from "../../ui/narrator";
import { go, path } from "../../ui/router";
import { hush, play } from "../../ui/sound";
import { HomeKnob, MuteKnob } from "../../ui/widgets/knobs";
import { Notice } from "../../ui/widgets/Notice";
import { Problem } from "../../ui/widgets/Problem";
import { Screen } from "../../ui/widgets/Screen";
import { Caption, useStillPage } from "../play/TableScreen";
import { Kitchen, Unsent } from "../syllable-practice/Kitchen";
import { Field } from "./Field";
import { Pots } from "./Pots";
import { Trail } from "./Trail";
import { t } from "./text";
import { Turn } from "./turn";

/** One child's farm with the path in front of it, and the turns of words that the path leads to. */
export function Farm({ visitor }: { visitor: Visitor }) {
  const [farm, setFarm] = useState<FarmView | null>(null);
  const [turn, setTurn] = useState<Turn | null>(null);
  const [wrapped, setWrapped] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const busy = useRef(false);
  const stood = useRef<number | undefined>(undefined);
  useStillPage();
  useLayoutEffect(() => {
    caption.value = "";
    farmOf(visitor).then(setFarm, setRefusal);
    return hush;
  }, []);
  useEffect(() => {
    if (!farm || turn) return;
    if (wrapped) play("fanfare");
    void narrate(wrapped ? t("present") : t("welcome", { name: nameOf(farm.farmer) }));
  }, [farm, turn]);

  /** One request at a time, however often a child taps. */
  async function once(work: () => Promise<void>) {
    if (busy.current) return;
    busy.current = true;
    setRefusal(null);
    await work().catch(setRefusal);
    busy.current = false;
  }

  const comeBack = () =>
    once(async () => {
      try {
        const now = await farmOf(visitor);
        setWrapped(now.coming.word.picture !== farm?.coming.word.picture);
        setFarm(now);
      } finally {
        setTurn(null);
      }
    });

  const walk = () =>
    once(async () => {
      if (farm?.table && tokenFor(farm.table)) return go(`/t/${farm.table}`);
      const here = path.value;
      const { words, table } = await takeTurn(visitor);
      if (table) keepToken(table.code, table.token);
      if (path.value !== here) return;
      if (table) go(`/t/${table.code}`);
      if (!words) return;
      stood.current = farm?.reached;
      preloadWords(words.words);
      setTurn(new Turn(words, (answer) => sendAnswer(visitor.child, answer), comeBack));
    });

  if (!farm && refusal && ["not_keyed", "bad_request"].includes(refusal.code))
    return <Notice kind="missing" />;
  if (turn) {
    return (
      <Kitchen leave={comeBack}>
        {turn.sorting ? <Pots turn={turn} /> : <Stove lesson={turn} again={comeBack} leave={comeBack} />}
        <Unsent drill={turn} />
      </Kitchen>
    );
  }
  return (
    <Screen class="table farm" title={t("title")}>
      <h1 class="unseen">{t("title")}</h1>
      <div class="table-bar">
        <HomeKnob />
        <Caption />
        <MuteKnob />
      </div>
      {farm && (
        <>
          <Field farm={farm} wrapped={wrapped} unwrap={() => setWrapped(false)} />
          <Trail farm={farm} from={stood.current ?? farm.reached} beckons={!wrapped} walk={walk} />
        </>
      )}
      {refusal && <Problem code={refusal.code} detail={refusal.message} />}
    </Screen>
  );
}
