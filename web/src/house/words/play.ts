import { recall, remember } from "../../kit/store";
import { type Choices, merged } from "../../setup/choices";
import { go } from "../../shell/route";

const GAME = "moos-code";

/** Opens the set-up screen with this list as the deck. */
export function play(id: string): void {
  const choices = recall<Choices>(`choices.${GAME}`, {});
  remember(`choices.${GAME}`, { ...choices, ...merged(choices, { settings: { deck: `list:${id}` } }) });
  go(`/new/${GAME}`);
}
