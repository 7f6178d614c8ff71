import { useEffect, useState } from "preact/hooks";
import type { OpenedHomework } from "../../client/messages.gen";
import { post, type Refusal } from "../../client/requests";
import { Stove } from "../../games/moos-code/warmup/Stove";
import { preloadWords } from "../../shared/pictures/preload";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Animal } from "../../shared/players/Animal";
import { narrate } from "../../ui/narrator";
import { go, path } from "../../ui/router";
import { play } from "../../ui/sound";
import { tap } from "../../ui/widgets/knobs";
import { Notice } from "../../ui/widgets/Notice";
import { Problem } from "../../ui/widgets/Problem";
import { Kitchen } from "../syllable-practice/Kitchen";
import { Exercise } from "./exercise";
import { HandBack } from "./HandBack";
import { findHomework, type Homework, keepOpened, satchel } from "./satchel";
import { TeachersFile } from "./TeachersFile";
import { t } from "./text";
import "./homework.css";

const home = () => go("/", { replace: true });

/** `/homework` asks whose it is, `/homework/<id>` is one, and a link comes as `/homework/<its text>`. */
export default function HomeworkScreen() {
  const name = path.value.split("/")[2];
  if (!name) return <Whose />;
  if (!/^[0-9a-f]{12}$/.test(name)) return <Opening link={name} />;
  const homework = findHomework(name);
  return homework ? <Doing first={homework} /> : <Notice kind="missing" />;
}

function Opening({ link }: { link: string }) {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    const here = path.value;
    post<OpenedHomework>("/api/homework/open", { link }).then((opened) => {
      keepOpened(opened, link);
      if (path.value === here) go(`/homework/${opened.id}`, { replace: true });
    }, setRefusal);
  }, []);
  const known = (["bad_link", "newer"] as const).find((code) => code === refusal?.code);
  return (
    <Kitchen title={t("title")} leave={home}>
      <div class="homework">
        {known && (
          <p class="card homework-card" role="alert" data-testid="problem">
            {t(known)}
          </p>
        )}
        {refusal && !known && <Problem code={refusal.code} detail={refusal.message} />}
      </div>
    </Kitchen>
  );
}

function Whose() {
  useEffect(() => void narrate(t("whose")), []);
  return (
    <Kitchen title={t("title")} leave={home}>
      <div class="homework homework-whose">
        {satchel().map(({ id, animal, badge, words }, place) => (
          <button
            key={id}
            type="button"
            class="card"
            data-testid={`homework-${id}`}
            aria-label={`${t("title")} ${place + 1}`}
            {...tap(() => go(`/homework/${id}`))}
          >
            <Animal animal={animal} badge={badge} />
            <span>
              {words.slice(0, 3).map((word) => (
                <WordPicture key={word.text} word={word} />
              ))}
            </span>
          </button>
        ))}
      </div>
    </Kitchen>
  );
}

function Doing({ first }: { first: Homework }) {
  const [stage, setStage] = useState<"file" | "done" | Exercise>(() =>
    first.sittings.length ? "done" : first.needs_file && !first.withoutFile ? "file" : begin(),
  );
  const homework = findHomework(first.id) ?? first;

  function begin(): Exercise {
    const now = findHomework(first.id) ?? first;
    preloadWords(now.words);
    return new Exercise(now, () => {
      play("fanfare");
      setStage("done");
    });
  }
  const again = () => setStage(begin());

  if (stage === "file") return <TeachersFile homework={homework} leave={home} goOn={again} />;
  return (
    <Kitchen title={t("title")} leave={home}>
      {stage === "done" ? (
        <HandBack homework={homework} again={again} addFile={() => setStage("file")} leave={home} />
      ) : (
        <Stove lesson={stage} again={again} leave={home} />
      )}
    </Kitchen>
  );
}
