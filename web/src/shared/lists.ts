import { useEffect } from "preact/hooks";
import { house } from "../client/grown-ups";
import { houseKey } from "../client/key";
import type { SavedList } from "../client/messages.gen";
import type { Refusal } from "../client/requests";
import { Cell, useChanges } from "../ui/store";

const known = new Cell<SavedList[]>([]);

export const deckOf = ({ id }: SavedList) => `list:${id}`;
export const isList = (deck: unknown) => String(deck).startsWith("list:");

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

/** `deck`, or the usual one in place of a list that this device can no longer play. Throws a `Refusal`. */
export async function availableDeck(deck: string | undefined): Promise<string | undefined> {
  return !isList(deck) || (await refresh()).some((list) => deckOf(list) === deck) ? deck : undefined;
}
