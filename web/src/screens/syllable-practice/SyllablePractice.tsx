import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { houseKey } from "../../client/key";
import type { PracticeView, Pupil, SittingView } from "../../client/messages.gen";
import { type Refusal, request } from "../../client/requests";
import { Stove } from "../../games/moos-code/warmup/Stove";
import { Backdrop } from "../../ui/art/Backdrop";
import { caption, narrate } from "../../ui/narrator";
import { go, path } from "../../ui/router";
import { hush } from "../../ui/sound";
import { useChanges } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import { MuteKnob, tap } from "../../ui/widgets/knobs";
import { Problem } from "../../ui/widgets/Problem";
import { Screen } from "../../ui/widgets/Screen";
import { WhoAreYou } from "../join/Pupils";
import { t as joinText } from "../join/text";
import { Caption, useStillPage } from "../play/TableScreen";
import { Drill } from "./drill";
import { t } from "./text";
import "../../games/moos-code/cards.css";
import "../../games/moos-code/warmup/warmup.css";
import "./syllable-practice.css";

/** `/practise/<token>`: a child picks themselves, and knocks out a sitting of single words. */
export default function SyllablePractice() {
  const token = path.value.split("/")[2] ?? "";
  const [opened, setOpened] = useState<PracticeView | null>(null);
  const [drill, setDrill] = useState<{ pupil: Pupil; lesson: Drill } | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useStillPage();
  useLayoutEffect(() => {
    caption.value = "";
    request<PracticeView>("/api/practice", undefined, token).then(setOpened, setRefusal);
    return hush;
  }, []);
  useEffect(() => {
    if (opened && !drill) void narrate(joinText("find"));
  }, [opened, !drill]);

  function sit(pupil: Pupil) {
    setRefusal(null);
    request<SittingView>("/api/practice/sittings", { child: pupil.id }, token).then(({ sitting, words }) => {
      const lesson = new Drill(words, opened?.language ?? "", pupil.name, (answer) =>
        request("/api/practice/answers", { sitting, ...answer }, token),
      );
      setDrill({ pupil, lesson });
    }, setRefusal);
  }

  const leave = () => (drill ? setDrill(null) : go(houseKey.value ? "/house/class" : "/"));
  return (
    <Screen class="table" title={t("title")}>
      <h1 class="unseen">{t("title")}</h1>
      <div class="table-bar">
        <button type="button" class="knob" data-testid="leave" aria-label={t("leave")} {...tap(leave)}>
          <Glyph name="cross" />
        </button>
        <Caption />
        <MuteKnob />
      </div>
      <div class="table-board" data-testid="practise">
        <div class="warm">
          <Backdrop scene="kitchen" />
          <div class="warm-table" />
          {drill ? (
            <>
              <Stove lesson={drill.lesson} again={() => sit(drill.pupil)} leave={leave} />
              <Unsent drill={drill.lesson} />
            </>
          ) : (
            opened && (
              <div class="lobby">
                <div class="card pupils-card">
                  <WhoAreYou pupils={opened.children} done={sit} />
                </div>
              </div>
            )
          )}
          <Trouble refusal={refusal} />
        </div>
      </div>
    </Screen>
  );
}

function Unsent({ drill }: { drill: Drill }) {
  return <Trouble refusal={useChanges(drill).refusal} />;
}

function Trouble({ refusal }: { refusal: Refusal | null }) {
  if (!refusal) return null;
  return (
    <div class="practise-trouble">
      {["no_practice", "no_token", "no_sitting", "no_child"].includes(refusal.code) ? (
        <p class="problem" role="alert" data-testid="practice-over">
          {t("ended")}
        </p>
      ) : (
        <Problem code={refusal.code} detail={refusal.message} />
      )}
    </div>
  );
}
