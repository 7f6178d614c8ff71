import { useEffect, useMemo, useState } from "preact/hooks";
import printer from "~icons/fluent-emoji-flat/printer";
import { houseKey } from "../../client/key";
import type { Refusal } from "../../client/requests";
import { Icon } from "../../ui/art/Icon";
import { go, path } from "../../ui/router";
import { recall, remember, useChanges } from "../../ui/store";
import { Choice, Toggle } from "../../ui/widgets/fields";
import { Screen } from "../../ui/widgets/Screen";
import GrownUpsScreen from "../grown-ups/GrownUpsScreen";
import { Failure } from "./Failure";
import { loadLetters } from "./lettering";
import { GAME_PARTS, type Part, pagesOf, WORK_PARTS } from "./pages";
import { type Ink, type Paper, Sheets } from "./Sheets";
import { loadSource, type Source } from "./source";
import { t } from "./text";
import "./print.css";

const LETTER_LANDS = /-(US|CA|MX|PH)\b/;
/** Letters of the sheets' own texts, whose fonts are needed whatever the words. */
const OWN_LETTERS = "a·äż";

/** `/print/<deck>`. Without the key it shows the locked door of the grown-ups' area. */
export default function PrintScreen() {
  const key = useChanges(houseKey).value;
  const deck = (path.value.split("/")[2] || "classic").replace(/%3A/i, ":");
  return key ? <Press key={key} deck={deck} /> : <GrownUpsScreen />;
}

function Press({ deck }: { deck: string }) {
  const [source, setSource] = useState<Source | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  useEffect(() => {
    loadSource(deck)
      .then(async (found) => {
        await loadLetters(OWN_LETTERS + found.name + found.words.map((word) => word.text).join(""));
        setSource(found);
      })
      .catch(setProblem);
  }, [deck]);
  const title = source ? `${t("print")}: ${source.name}` : t("print");
  return (
    <Screen class="house print" title={title}>
      <header class="house-top">
        <div class="house-name">
          <button type="button" class="house-button" data-testid="back" onClick={() => go("/house/print")}>
            {t("back")}
          </button>
          <h1>{title}</h1>
        </div>
      </header>
      <div class="print-body">
        {problem && <Failure problem={problem} />}
        {source && <Order source={source} drawn={deck !== "classic"} />}
      </div>
    </Screen>
  );
}

/** One of `values` that this device remembers. The first is the default. */
function useRemembered<T extends string>(key: string, values: [T, T]): [T, (value: T) => void] {
  const [value, set] = useState(() => values.find((known) => known === recall(key, "")) ?? values[0]);
  const choose = (chosen: T) => {
    remember(key, chosen);
    set(chosen);
  };
  return [value, choose];
}

function Order({ source, drawn }: { source: Source; drawn: boolean }) {
  const papers: [Paper, Paper] = LETTER_LANDS.test(navigator.language) ? ["letter", "a4"] : ["a4", "letter"];
  const [paper, setPaper] = useRemembered("print.paper", papers);
  const [ink, setInk] = useRemembered<Ink>("print.ink", ["colour", "saving"]);
  const offered: Part[] = [...(source.box ? GAME_PARTS : []), ...WORK_PARTS];
  const [parts, setParts] = useState(offered);
  const [ready, setReady] = useState(false);
  const pages = useMemo(() => pagesOf(source, parts), [source, parts]);
  const twoSided = 2 * pages.filter(({ part }) => part === "backs").length;
  return (
    <>
      <section class="house-card print-order">
        {!source.box && <p data-testid="no-game">{t("noGame")}</p>}
        <Choice<Paper>
          label={t("paper")}
          testid="paper"
          value={paper}
          onChange={setPaper}
          choices={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
        />
        <Choice<Ink>
          label={t("ink")}
          testid="ink"
          value={ink}
          onChange={setInk}
          choices={[
            ["colour", t("colour")],
            ["saving", t("saving")],
          ]}
        />
        <button
          type="button"
          class="print-go"
          data-testid="print"
          disabled={!ready || !pages.length}
          onClick={() => print()}
        >
          <Icon svg={printer} />
          {t("go", { count: pages.length })}
        </button>
        <p data-testid="advice">
          {t("advice")}{" "}
          {twoSided > 0 && t(twoSided < pages.length ? "duplex.some" : "duplex", { last: twoSided })}
        </p>
        {offered.map((part) => (
          <Toggle
            key={part}
            label={t(part)}
            testid={`part-${part}`}
            value={parts.includes(part)}
            onChange={(on) => setParts(on ? [...parts, part] : parts.filter((other) => other !== part))}
          />
        ))}
        {drawn && source.box && <p>{t("drawn")}</p>}
      </section>
      <Sheets name={source.name} pages={pages} paper={paper} ink={ink} ready={ready} onReady={setReady} />
    </>
  );
}
