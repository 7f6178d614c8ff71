import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { PracticeView, Pupil, SittingView } from "../../client/messages.gen";
import { type Refusal, request } from "../../client/requests";
import { Stove } from "../../games/moos-code/warmup/Stove";
import { caption, narrate } from "../../ui/narrator";
import { go, path } from "../../ui/router";
import { WhoAreYou } from "../join/Pupils";
import { t as joinText } from "../join/text";
import { Drill } from "./drill";
import { Kitchen, Trouble, Unsent } from "./Kitchen";

/** `/practise/<token>`: a child picks themselves, and knocks out a sitting of single words. */
export default function SyllablePractice() {
  const token = path.value.split("/")[2] ?? "";
  const [opened, setOpened] = useState<PracticeView | null>(null);
  const [drill, setDrill] = useState<{ pupil?: Pupil | undefined; lesson: Drill } | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useLayoutEffect(() => {
    caption.value = "";
    request<PracticeView>("/api/practice", undefined, token).then(setOpened, setRefusal);
  }, []);
  useEffect(() => {
    if (!opened || drill) return;
    if (opened.children.length) void narrate(joinText("find"));
    else sit();
  }, [opened, !drill]);

  /** With no class there is nobody to pick, and nothing is stored. */
  function sit(pupil?: Pupil) {
    setRefusal(null);
    request<SittingView>("/api/practice/sittings", { child: pupil?.id ?? null }, token).then(
      ({ sitting, words }) => {
        const lesson = new Drill(words, opened?.language ?? "", pupil?.name ?? "", (answer) =>
          request("/api/practice/answers", { sitting, ...answer }, token),
        );
        setDrill({ pupil, lesson });
      },
      setRefusal,
    );
  }

  // A child holds the device, so the way out leads home even where a grown-up opened the practice.
  const leave = () => (drill?.pupil ? setDrill(null) : go("/", { replace: true }));
  return (
    <Kitchen leave={leave}>
      {drill ? (
        <>
          <Stove lesson={drill.lesson} again={() => sit(drill.pupil)} leave={leave} />
          <Unsent drill={drill.lesson} />
        </>
      ) : (
        !!opened?.children.length && (
          <div class="lobby">
            <div class="card pupils-card">
              <WhoAreYou pupils={opened.children} done={sit} />
            </div>
          </div>
        )
      )}
      <Trouble refusal={refusal} />
    </Kitchen>
  );
}
