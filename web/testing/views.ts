import type { TableInfo, ViewMessage } from "../src/client/messages.gen";

export const INFO = { code: "ABCD", game: "any", options: {}, pace: 1 } as TableInfo;

/** A view of a table in play. Its position is the number of its prompt, unless `more` gives another. */
export function viewMessage(prompt: number, more: Partial<ViewMessage> = {}): ViewMessage {
  const rest = { stage: "playing", seats: [], you: [0], asked: [0], legal: [], events: [], private: {} };
  const unset = { table: null, race: null, result: null, opens_in: null };
  return { type: "view", prompt, view: prompt, ...rest, ...unset, ...more } as ViewMessage;
}
