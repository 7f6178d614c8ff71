import { type Cues, control } from "../../shared/demo/cues";
import type { View } from "./messages.gen";

/** Matches each row of knocks to its food, then takes the seat's hand to the tile. */
export default (({ seat, words: [tile] }, { view, info }) => {
  const foods = (Array.isArray(view.call) ? view.call : []).map((count, row) => ({
    ...control(`word-${info.deck?.words.find((word) => word.syllables.length === count)?.text}`),
    matches: `[data-testid="call"] .moo-row:nth-of-type(${row + 1})`,
  }));
  return [...foods, control(`hand-${seat}`), control(`tile-${tile}`)];
}) satisfies Cues<View>;
