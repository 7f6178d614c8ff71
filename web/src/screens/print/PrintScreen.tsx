import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { houseKey } from "../../client/key";
import { FEWEST_BINGO_WORDS, MOST_BINGO_CARDS, MOST_PRINT_SETS } from "../../client/numbers.gen";
import type { Refusal } from "../../client/requests";
import { themeOf } from "../../shared/lists";
import { path } from "../../ui/router";
import { recall, remember, useChanges } from "../../ui/store";
import { Choice, Toggle } from "../../ui/widgets/fields";
import { Notice } from "../../ui/widgets/Notice";
import GrownUpsScreen from "../grown-ups/GrownUpsScreen";
import { NameCards, Slips } from "./ClassSheets";
import { Failure } from "./Failure";
import { loadLetters } from "./lettering";
import { Printer, PrintFrame, type WayBack } from "./Printer";
import { GAME_PARTS, KINDS, type Kind, type Part, pagesOf } from "./pages";
import { loadSource, type Source } from "./source";
import { t } from "./text";

const USUAL_CLASS = 24;
const LEFT_OUT: Part[] = ["captions", "arcsTrace"];

/**
 * `/print/<deck>`, `/print/names` and `/print/slips/<id>` are in the grown-ups' area, and need the key.
 * `/paper/<deck>/<table>` prints a theme from a game's pause. It needs no key, and leads back to that table.
 */
export default function PrintScreen() {
  const key = useChanges(houseKey).value;
  const [, section, name, more] = path.value.split("/");
  const deck = (name || "classic").replace(/%3A/i, ":");
  if (section === "paper") {
    const back = { label: t("back.game"), route: more ? `/t/${more}` : "/" };
    return themeOf(deck) ? <Press deck={deck} back={back} /> : <Notice kind="missing" />;
  }
  if (!key) return <GrownUpsScreen />;
  if (name === "names") return <NameCards />;
  if (name === "slips") return <Slips batch={more ?? ""} />;
  return <Press key={key} deck={deck} back={{ label: t("back"), route: "/house/print" }} />;
}

const within = (value: number, most: number) => Number.isInteger(value) && value >= 1 && value <= most;

interface Counter {
  value: number;
  most: number;
  choose(value: number): void;
}

/** A number from 1 to `most` that this device remembers. */
function useCounter(key: string, usual: number, most: number): Counter {
  const [value, set] = useState(() => recall(key, usual));
  const choose = (chosen: number) => {
    remember(key, chosen);
    set(chosen);
  };
  return { value: within(value, most) ? value : usual, most, choose };
}

function NumberField(props: {
  label: string;
  testid: string;
  counter: Counter;
  children?: ComponentChildren;
}) {
  const { value, most, choose } = props.counter;
  const [typed, setTyped] = useState<string | null>(null);
  const take = (text: string) => {
    setTyped(text);
    const number = Math.min(Number(text), most);
    if (within(number, most)) choose(number);
  };
  return (
    <div class="field print-number">
      <label>
        <b>{props.label}</b>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={most}
          value={typed ?? value}
          data-testid={props.testid}
          onInput={(event) => take(event.currentTarget.value)}
          onBlur={() => setTyped(null)}
        />
      </label>
      {props.children}
    </div>
  );
}

function Press({ deck, back }: { deck: string; back: WayBack }) {
  const set = useCounter(`print.set.${deck}`, 1, MOST_PRINT_SETS);
  const [source, setSource] = useState<Source | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  useEffect(() => {
    let wanted = true;
    setProblem(null);
    loadSource(deck, set.value)
      .then(async (found) => {
        await loadLetters(found.name + found.words.map((word) => word.text).join(""));
        if (wanted) setSource(found);
      })
      .catch((refusal) => wanted && setProblem(refusal));
    return () => {
      wanted = false;
    };
  }, [deck, set.value]);
  const title = source ? `${t("print")}: ${source.name}` : t("print");
  return (
    <PrintFrame title={title} back={back}>
      {problem && <Failure problem={problem} />}
      {source && <OrderForm source={source} set={set} varies={deck !== "classic"} />}
    </PrintFrame>
  );
}

/** Why there is less to print than usual. */
function Lack({ source, kind }: { source: Source; kind: Kind }) {
  if (!source.words.length) return <p data-testid="no-words">{t("noWords")}</p>;
  if (kind === "game" && !source.box) return <p data-testid="no-game">{t("noGame")}</p>;
  if (kind !== "bingo" || source.bingo) return null;
  return <p data-testid="no-bingo">{t("noBingo", { count: FEWEST_BINGO_WORDS })}</p>;
}

function OrderForm({ source, set, varies }: { source: Source; set: Counter; varies: boolean }) {
  const [kind, setKind] = useState<Kind>("game");
  const [leftOut, setLeftOut] = useState(LEFT_OUT);
  const children = useCounter("print.children", USUAL_CLASS, MOST_BINGO_CARDS);
  const offered = KINDS[kind].filter((part) => source.box || !GAME_PARTS.some((own) => own === part));
  const pages = useMemo(() => {
    const parts = offered.filter((part) => !leftOut.includes(part));
    return pagesOf(source, { kind, parts, children: children.value });
  }, [source, kind, leftOut, children.value]);
  const above = (
    <>
      <Choice<Kind>
        label={t("kind")}
        testid="kind"
        value={kind}
        onChange={setKind}
        choices={(Object.keys(KINDS) as Kind[]).map((each) => [each, t(`kind.${each}`)])}
      />
      <Lack source={source} kind={kind} />
      {kind === "bingo" && source.bingo && (
        <NumberField label={t("children")} testid="children" counter={children} />
      )}
    </>
  );
  const name = ["Hayloft", ...(varies ? [`${t("set")} ${source.set}`] : []), source.name].join(" · ");
  return (
    <Printer name={name} pages={pages} stale={source.set !== set.value} above={above}>
      {offered.map((part) => (
        <Toggle
          key={part}
          label={t(part)}
          testid={`part-${part}`}
          value={!leftOut.includes(part)}
          onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== part) : [...leftOut, part])}
        />
      ))}
      {varies && (
        <div class="print-set">
          <NumberField label={t("set")} testid="set" counter={set}>
            <button
              type="button"
              class="house-button"
              data-testid="next-set"
              onClick={() => set.choose((set.value % set.most) + 1)}
            >
              {t("set.next")}
            </button>
          </NumberField>
          <p>{t("set.note")}</p>
        </div>
      )}
    </Printer>
  );
}
