import { type Cues, control } from "../../shared/demo/cues";
import type { View } from "./messages.gen";

/** Matches the knocks to their foods, then picks the tile: with the seat's hand, where the screen is shared. */
export default (({ seat, words: [tile] }, { view, info, you }) => {
  const { level } = info.settings;
  const call = control("call").at;
  const foods = (Array.isArray(view.call) && level !== "know" ? view.call : []).map((count, row) => ({
    ...control(`word-${info.deck?.words.find((word) => word.syllables.length === count)?.text}`),
    matches: level === "see" ? `${call} .moo-row:nth-of-type(${row + 1})` : call,
  }));
  return [...foods, ...(you.length > 1 ? [control(`hand-${seat}`)] : []), control(`tile-${tile}`)];
}) satisfies Cues<View>;
