/** What is printed for each pupil: name cards, and homework slips. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { house } from "../../client/grown-ups";
import type { Batch, Pupil } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { WordPicture } from "../../shared/pictures/WordPicture";
import { Animal } from "../../shared/players/Animal";
import { inGroup } from "../../shared/players/groups";
import { LANGUAGES, type Language, language } from "../../ui/language";
import { recall, remember } from "../../ui/store";
import { options, Select } from "../grown-ups/controls";
import { languageName } from "../grown-ups/words/parts";
import { Qr } from "../join/Invite";
import { byName } from "../join/Pupils";
import { Failure } from "./Failure";
import { loadLetters } from "./lettering";
import { Printer, PrintFrame } from "./Printer";
import { CutOut, chunks, Fitted, Place } from "./parts";
import type { Page } from "./Sheets";
import { t } from "./text";

function pagesOf(part: "names" | "slips", columns: number, pieces: ComponentChildren[]): Page[] {
  const rows = 4;
  return chunks(pieces, columns * rows).map((some) => ({
    part,
    title: t(part),
    content: <CutOut columns={columns} rows={rows} pieces={some} />,
  }));
}

/** The answer at `route`, once the letters of its names have loaded too. */
function useLoaded<Answer>(route: string, pupilsOf: (answer: Answer) => Pupil[]) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  useEffect(() => {
    house<Answer>(route)
      .then(async (found) => {
        await loadLetters(pupilsOf(found).reduce((all, { name }) => all + name, "ął"));
        setAnswer(found);
      })
      .catch(setProblem);
  }, []);
  return { answer, failure: problem && <Failure problem={problem} /> };
}

/** A pupil's animal and badge side by side, each `side` millimetres wide. */
function Pictures({ pupil, x, y, side }: { pupil: Pupil; x: number; y: number; side: number }) {
  return (
    <>
      <Place x={x} y={y} width={side}>
        <Animal animal={pupil.animal} />
      </Place>
      <Place x={x + side * 1.15} y={y} width={side}>
        <WordPicture word={{ text: "", picture: pupil.badge }} />
      </Place>
    </>
  );
}

export function NameCards() {
  const { answer, failure } = useLoaded<{ children: Pupil[] }>("class", ({ children }) => children);
  const pages = useMemo(() => {
    const cards = byName(inGroup(answer?.children ?? [])).map((pupil) => (
      <>
        <div class="print-frame print-cheat" />
        <Pictures pupil={pupil} x={15} y={7} side={28} />
        <Fitted x={7} y={36} width={76} height={18} text={pupil.name} size={13} centred />
      </>
    ));
    return pagesOf("names", 2, cards);
  }, [answer]);
  return (
    <PrintFrame title={t("names")} back={{ label: t("back.class"), route: "/house/class" }}>
      {failure}
      {answer && <Printer name="Hayloft" pages={pages} />}
    </PrintFrame>
  );
}

export function Slips({ batch }: { batch: string }) {
  const { answer, failure } = useLoaded<Batch & { qr: string[][] }>(`homework/${batch}`, ({ slips }) =>
    slips.map(({ pupil }) => pupil),
  );
  const [tongues, setTongues] = useState(() => recall<Record<string, Language>>("parents", {}));
  const usual = LANGUAGES.find((tag) => answer?.language.startsWith(tag)) ?? language.value;
  const choose = (child: string, tongue: Language) => {
    remember("parents", { ...tongues, [child]: tongue });
    setTongues({ ...tongues, [child]: tongue });
  };
  const pages = useMemo(() => {
    const slips = answer?.slips.map(({ pupil }, place) => {
      const say = (key: "slip.title" | "slip.note" | "slip.file") => t(key, {}, tongues[pupil.id] ?? usual);
      const note = answer.needs_file ? `${say("slip.note")} ${say("slip.file")}` : say("slip.note");
      return (
        <>
          <Place x={1} y={1} width={58} class="print-code">
            <Qr rows={answer.qr[place] ?? []} />
          </Place>
          <Pictures pupil={pupil} x={62} y={5} side={17} />
          <Fitted x={102} y={4} width={75} height={12} text={pupil.name} size={8} />
          <Fitted x={102} y={16} width={75} height={7} text={say("slip.title")} size={4.5} />
          <Place x={62} y={26} width={115} height={31} class="print-slip">
            <p lang={tongues[pupil.id] ?? usual}>{note}</p>
          </Place>
        </>
      );
    });
    return pagesOf("slips", 1, slips ?? []);
  }, [answer, tongues]);
  return (
    <PrintFrame title={t("slips")} back={{ label: t("back.class"), route: "/house/class/homework" }}>
      {failure}
      {answer && (
        <Printer name="Hayloft" pages={pages}>
          <p>
            <b>{t("slip.language")}</b>
          </p>
          <div class="house-fields print-parents">
            {answer.slips.map(({ pupil: { id, name } }) => (
              <Select
                key={id}
                label={name}
                testid={`parents-${id}`}
                value={tongues[id] ?? usual}
                change={(tongue) => choose(id, tongue as Language)}
              >
                {options(LANGUAGES.map((tag) => [tag, languageName(tag)]))}
              </Select>
            ))}
          </div>
        </Printer>
      )}
    </PrintFrame>
  );
}
