import { house } from "../../../client/grown-ups";
import { deckOf } from "../../../shared/lists";
import { group } from "../../../shared/players/groups";
import { go } from "../../../ui/router";
import { recall, remember } from "../../../ui/store";
import { type Choices, merged } from "../../setup/choices";

const GAME = "moos-code";

/** Opens the set-up screen with this list as the deck. */
export function play(id: string): void {
  const choices = recall<Choices>(`choices.${GAME}`, {});
  remember(`choices.${GAME}`, { ...choices, ...merged(choices, { settings: { deck: deckOf({ id }) } }) });
  go(`/new/${GAME}`);
}

/** Starts a practice of this list on this device. Throws a `Refusal`. */
export async function practise(id: string): Promise<void> {
  const { token } = await house<{ token: string }>("practice", "POST", {
    deck: deckOf({ id }),
    group: group.value,
  });
  go(`/practise/${token}`);
}
