/** What this device remembers about children, and how it forgets them. */
import type { Child } from "../../../client/messages.gen";
import { childKeys, lastLineup, type Player } from "../../../shared/players/lineup";
import { forgetKey, recall, remember, rememberedKeys } from "../../../ui/store";

/** `ids` also holds the ids of records that were merged into theirs. */
export function forget(children: Child[], ids: string[]): void {
  const known = recall<Record<string, string>>("children", {});
  const keys = [
    ...Object.keys(known).filter((key) => ids.includes(known[key] ?? "")),
    ...ids.map((id) => `pupil ${id}`),
  ];
  for (const { animal, name } of children) {
    // Help is kept by name. It stays if the name belongs to another child on this device.
    const [byName] = childKeys([{ animal, name, bot: null }]);
    if (byName && name && !known[byName]) keys.push(byName);
  }
  const help = Object.entries(recall<object>("help", {}));
  remember("help", Object.fromEntries(help.filter(([key]) => !keys.includes(key))));
  const lineup = lastLineup();
  // A bot's place keeps the name of the child who last sat there.
  const seated = childKeys(lineup.map((player) => ({ ...player, bot: null, remote: false })));
  remember(
    "lineup",
    lineup.map((player, seat) => (keys.includes(seated[seat] ?? "") ? nameless(player) : player)),
  );
  dropMentions(new Set(ids));
}

export function forgetEveryone(ids: string[]): void {
  const known = Object.values(recall<Record<string, string>>("children", {}));
  for (const key of ["children", "help", "tokens", "finished"]) forgetKey(key);
  remember("lineup", lastLineup().map(nameless));
  dropMentions(new Set([...ids, ...known]));
}

const nameless = ({ animal, bot, remote }: Player): Player => ({
  animal,
  name: "",
  bot,
  ...(remote && { remote }),
});

/** Whatever else a screen remembers about a child holds their id: in its key, as its value, or in a field. */
function dropMentions(ids: Set<string>): void {
  const isId = (value: unknown) => typeof value === "string" && ids.has(value);
  const inKey = (key: string) => key.split(/[ .]/).some(isId);
  const about = (value: unknown) =>
    isId(value) || (isObject(value) && !Array.isArray(value) && Object.values(value).some(isId));
  const without = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => !about(item)).map(without);
    if (!isObject(value)) return value;
    const kept = Object.entries(value).filter(([key, item]) => !inKey(key) && !about(item));
    return Object.fromEntries(kept.map(([key, item]) => [key, without(item)]));
  };
  for (const key of rememberedKeys()) {
    const value = recall<unknown>(key, null);
    if (inKey(key) || (key !== "children" && about(value))) forgetKey(key);
    else if (JSON.stringify(without(value)) !== JSON.stringify(value)) remember(key, without(value));
  }
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
