import { useEffect } from "preact/hooks";
import { house } from "../client/grown-ups";
import { houseKey } from "../client/key";
import type { SavedList } from "../client/messages.gen";
import type { Refusal } from "../client/requests";
import { READY_PREFIX, THEMES } from "../client/themes.gen";
import { type Language, language } from "../ui/language";
import { Cell, useChanges } from "../ui/store";

export type Theme = (typeof THEMES)[number];

const known = new Cell<SavedList[]>([]);

export const deckOf = ({ id }: { id: string }) => `list:${id}`;
export const isList = (deck: unknown) => String(deck).startsWith("list:");

/** The id of a theme's ready list. */
export const readyId = ({ id }: Theme, tongue: Language = language.value) => `${READY_PREFIX}${id}-${tongue}`;
export const readyDeck = (theme: Theme, tongue?: Language) => deckOf({ id: readyId(theme, tongue) });

/** The theme of a deck that is a ready list, in any language. */
export const themeOf = (deck: unknown) =>
  THEMES.find(({ id }) => String(deck).startsWith(deckOf({ id: `${READY_PREFIX}${id}-` })));

/** A device with no key, or one that no longer fits, has no lists. */
async function refresh(): Promise<SavedList[]> {
  known.value = houseKey.value
    ? await house<SavedList[]>("lists").catch((refusal: Refusal) => {
        if (refusal.code === "bad_key") return [];
        throw refusal;
      })
    : [];
  return known.value;
}

/** The teacher's lists that this device may play. They are asked for only while `wanted`. */
export function useSavedLists(wanted = true): SavedList[] {
  useEffect(() => {
    if (wanted) refresh().catch(() => {});
  }, [wanted]);
  return useChanges(known).value;
}

/**
 * The deck to ask for: a theme in the page's language, and the usual deck in place of a list that this device
 * can no longer play. Throws a `Refusal`.
 */
export async function availableDeck(deck: string | undefined): Promise<string | undefined> {
  const theme = themeOf(deck);
  if (theme) return readyDeck(theme);
  return !isList(deck) || (await refresh()).some((list) => deckOf(list) === deck) ? deck : undefined;
}
