/** What the class's activities all ask: which words, which level and which children. */
import type { Level, Pupil, SavedList } from "../../../client/messages.gen";
import { LEVELS } from "../../../client/numbers.gen";
import { THEMES } from "../../../client/themes.gen";
import { deckOf, readyDeck, themeOf, useSavedLists } from "../../../shared/lists";
import { Animal } from "../../../shared/players/Animal";
import { language } from "../../../ui/language";
import { Button, options, Select } from "../controls";
import { t } from "./text";

interface Field<Value> {
  testid: string;
  value: Value;
  change(value: Value): void;
}

const BUILT_IN = ["pantry", "classic"] as const;

export function deckName(deck: string, lists: SavedList[]): string {
  const builtIn = BUILT_IN.find((each) => each === deck);
  const named = themeOf(deck)?.names[language.value] ?? lists.find((list) => deckOf(list) === deck)?.name;
  return builtIn ? t(builtIn) : (named ?? t("words"));
}

export function DeckField(props: Field<string>) {
  const lists = useSavedLists();
  return (
    <Select label={t("words")} {...props}>
      {options(lists.map((list) => [deckOf(list), list.name]))}
      {options(BUILT_IN.map((deck) => [deck, t(deck)]))}
      <optgroup label={t("ready")}>
        {options(THEMES.map((theme) => [readyDeck(theme), theme.names[language.value]]))}
      </optgroup>
    </Select>
  );
}

/** `task` says what the levels are levels of. */
export function LevelField({ task, ...props }: Field<Level> & { task: "game" | "word" }) {
  return (
    <Select label={t("level")} {...props} change={(level) => props.change(level as Level)}>
      {options(LEVELS.map((level) => [level, t(`${task}.${level}`)]))}
    </Select>
  );
}

/** Every pupil is in until they are tapped. `value` holds the ids of those who are out. */
export function ChildrenField({ pupils, testid, value, change }: Field<string[]> & { pupils: Pupil[] }) {
  return (
    <ul class="class-pupils class-present">
      {pupils.map(({ id, name, animal, badge }) => (
        <li key={id}>
          <button
            type="button"
            class="house-button"
            data-testid={`${testid}-${id}`}
            aria-pressed={!value.includes(id)}
            onClick={() =>
              change(value.includes(id) ? value.filter((other) => other !== id) : [...value, id])
            }
          >
            <Animal animal={animal} badge={badge} />
            <span>{name}</span>
          </button>
        </li>
      ))}
      <li>
        <Button testid={`${testid}-all`} act={() => change(value.length ? [] : pupils.map(({ id }) => id))}>
          {t(value.length ? "all" : "none")}
        </Button>
      </li>
    </ul>
  );
}
