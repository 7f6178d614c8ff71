import type { ComponentChildren } from "preact";
import de from "../../games/moos-code/leaflet/lang/de.json";
import en from "../../games/moos-code/leaflet/lang/en.json";
import pl from "../../games/moos-code/leaflet/lang/pl.json";
import { SoupPot, Spoon } from "../../games/moos-code/props";
import { t as moo } from "../../games/moos-code/text";
import { t as rules } from "../../shared/rules/text";
import { Cow } from "../../ui/art/Cow";
import { Hand } from "../../ui/art/Hand";
import { texts } from "../../ui/language";
import { Place } from "./parts";
import { Back, Face } from "./pieces";
import type { Box } from "./source";
import { t } from "./text";

const leaflet = texts({ en, pl, de });
/** The screen's rules mark our own rulings with stars. */
const plain = (key: Parameters<typeof leaflet>[0]) => leaflet(key).replaceAll("*", "");

/** A card or tile of this very deck, small. */
function Small({ x, turn = 0, children }: { x: number; turn?: number; children: ComponentChildren }) {
  return (
    <div class="print-small" style={{ transform: `translate(${x}mm, 1mm) rotate(${turn}deg) scale(0.39)` }}>
      {children}
    </div>
  );
}

function Step(props: { title: string; text: string; art: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <div class="print-scene" aria-hidden="true">
        {props.children}
        <Place x={29} y={5} width={24} height={26}>
          {props.art}
        </Place>
      </div>
      <h3>{props.title}</h3>
      <p>{props.text}</p>
    </li>
  );
}

/** The rules of the game as it is played on a table. */
export function RulesPage({ box }: { box: Box }) {
  const example = box.tiles[Math.floor(box.tiles.length / 4)] ?? [];
  const card = (
    <Small x={3}>
      <Face kind="card" words={example} />
    </Small>
  );
  const back = (x: number, turn = 0) => (
    <Small key={x} x={x} turn={turn}>
      <Back />
    </Small>
  );
  return (
    <div class="print-rules">
      <div class="print-banner">
        <Place x={4} y={2} width={30} height={32}>
          <Cow chef />
        </Place>
        <h2>{moo("title")}</h2>
        <p>{plain("goal")}</p>
        <b>{t("rules.facts")}</b>
      </div>
      <h3>{t("rules.setup")}</h3>
      <p>{t("rules.setup.text")}</p>
      <ol>
        <Step title={plain("card")} text={t("rules.card")} art={<Cow chef />}>
          {back(3)}
        </Step>
        <Step title={plain("knock")} text={t("rules.knock")} art={<SoupPot />}>
          {card}
        </Step>
        <Step title={plain("find")} text={t("rules.find")} art={<Hand />}>
          <Small x={3}>
            <Face kind="tile" words={example} />
          </Small>
        </Step>
        <Step title={plain("mouse")} text={plain("mouse.text")} art={<Cow chef pose="shoo" />}>
          <Small x={3}>
            <Face kind="card" words={[]} />
          </Small>
        </Step>
        <Step title={plain("spoon")} text={t("rules.spoon")} art={<Spoon />}>
          {card}
        </Step>
        <Step title={plain("end")} text={plain("end.text")} art={null}>
          {[0, 1, 2, 3, 4].map((nth) => back(3 + nth * 6.5, nth - 2))}
        </Step>
      </ol>
      <h3>{t("rules.more")}</h3>
      <p>{t("rules.more.text")}</p>
      <small>
        {plain("credit")} {rules("unofficial")}
      </small>
    </div>
  );
}
