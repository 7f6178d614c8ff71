import { go } from "../../../ui/router";
import { recall, remember } from "../../../ui/store";
import { type Choices, merged } from "../../setup/choices";

const GAME = "moos-code";

/** Opens the set-up screen with this list as the deck. */
export function play(id: string): void {
  const choices = recall<Choices>(`choices.${GAME}`, {});
  remember(`choices.${GAME}`, { ...choices, ...merged(choices, { settings: { deck: `list:${id}` } }) });
  go(`/new/${GAME}`);
}
