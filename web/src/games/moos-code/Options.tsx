import { DEFAULT_SETTINGS } from "../../client/numbers.gen";
import type { OptionsProps } from "../../shared/game";
import { deckOf, isList, themeOf, useSavedLists } from "../../shared/lists";
import { language } from "../../ui/language";
import { Choice, Toggle } from "../../ui/widgets/fields";
import type { Options } from "./kinds";
import { DEFAULTS } from "./numbers.gen";
import { t } from "./text";

/** The smaller sets begin with the shortest words. */
const EASIEST = [
  [1, 1, 2],
  [1, 2, 2],
  [1, 2, 3],
  [1, 3, 3],
  [1, 1, 3],
  [2, 2, 3],
  [2, 3, 3],
  [1, 2, 4],
];
const FULL_SET = DEFAULTS.tiles.length;
const BY_EASE = [...EASIEST, ...DEFAULTS.tiles.filter((tile) => !EASIEST.map(String).includes(String(tile)))];

/** The `tiles` option for so many tiles. Null, unlike undefined, is remembered, and so outlasts a preset. */
export const easiest = (count: number) => (count === FULL_SET ? null : BY_EASE.slice(0, count));

export function OptionsPanel({ options, settings, change }: OptionsProps<Options>) {
  const lists = useSavedLists().map((list): [string, string] => [deckOf(list), list.name]);
  const theme = themeOf(settings.deck);
  if (theme && settings.deck) lists.unshift([settings.deck, theme.names[language.value]]);
  const gone = isList(settings.deck) && !lists.some(([deck]) => deck === settings.deck);
  return (
    <>
      <Choice
        label={t("tapper")}
        note={t("tapperNote")}
        testid="tapper"
        value={options.host_taps ? (settings.host_calls ? "host" : "cow") : "spoon"}
        choices={[
          ["cow", t("tapperCow")],
          ["host", t("tapperHost")],
          ["spoon", t("tapperSpoon")],
        ]}
        onChange={(who) =>
          change({ options: { host_taps: who !== "spoon" }, settings: { host_calls: who === "host" } })
        }
      />
      <Choice
        label={t("target")}
        testid="target"
        value={options.target}
        choices={[3, 5].map((cards) => [cards, cards])}
        onChange={(target) => change({ options: { target } })}
      />
      <Choice
        label={t("tiles")}
        testid="tiles"
        value={options.tiles?.length ?? FULL_SET}
        choices={[4, 8, FULL_SET].map((count) => [count, count])}
        onChange={(count) => change({ options: { tiles: easiest(count) } })}
      />
      <Choice
        label={t("deck")}
        note={t("deckNote")}
        testid="deck"
        value={(!gone && settings.deck) || DEFAULT_SETTINGS.deck}
        choices={[["classic", t("deckClassic")], ["pantry", t("deckPantry")], ...lists]}
        onChange={(deck) => change({ settings: { deck } })}
      />
      <Choice
        label={t("tempo")}
        testid="tempo"
        value={settings.beat_ms ?? DEFAULT_SETTINGS.beat_ms}
        choices={[
          [750, t("slow")],
          [DEFAULT_SETTINGS.beat_ms, t("steady")],
          [350, t("quick")],
        ]}
        onChange={(beat_ms) => change({ settings: { beat_ms } })}
      />
      <Choice<number | null>
        label={t("limit")}
        testid="limit"
        value={settings.time_limit ?? null}
        choices={[
          [null, t("noLimit")],
          [30, t("seconds", { count: 30 })],
          [10, t("seconds", { count: 10 })],
        ]}
        onChange={(time_limit) => change({ settings: { time_limit } })}
      />
      <Toggle
        label={t("calm")}
        note={t("calmNote")}
        testid="calm"
        value={settings.calm ?? DEFAULT_SETTINGS.calm}
        onChange={(calm) => change({ settings: { calm } })}
      />
      {settings.level !== "know" && (
        <Toggle
          label={t("ordered")}
          note={t("orderedNote")}
          testid="ordered"
          value={options.ordered}
          onChange={(ordered) => change({ options: { ordered } })}
        />
      )}
      {!settings.calm && (
        <Toggle
          label={t("penalty")}
          note={t("penaltyNote")}
          testid="mouse-penalty"
          value={options.mouse_penalty}
          onChange={(mouse_penalty) => change({ options: { mouse_penalty } })}
        />
      )}
    </>
  );
}
