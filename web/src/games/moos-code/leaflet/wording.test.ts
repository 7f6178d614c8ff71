import { expect, test } from "vitest";
import type { Settings } from "../../../client/messages.gen";
import { setLanguage } from "../../../ui/language";
import type { Options } from "../kinds";
import { DEFAULTS } from "../numbers.gen";
import { wordingFor } from "./wording";

type Case = [Partial<Options>, Partial<Settings>, Parameters<ReturnType<typeof wordingFor>>[0], string];

test.each<Case>([
  [{ target: 3 }, {}, "end", "3 cards win"],
  [{ target: 1 }, {}, "end.text", "holds 1."],
  [{ ordered: true }, {}, "knock.text", "from top to bottom"],
  [{ mouse_penalty: true }, {}, "mouse.text", "gives a card back"],
  [{ host_taps: true }, {}, "card.text", "the cow"],
  [{ host_taps: true }, { host_calls: true }, "card.text", "a grown-up"],
  [{}, { calm: true }, "find.text", "take turns"],
  [{}, { time_limit: 10 }, "find.text", "10 seconds"],
  [{}, { level: "listen" }, "knock.text", "then gone"],
  [{}, { level: "know" }, "knock.text", "no dots"],
  [{}, { level: "know" }, "tips", "says its word"],
])("with %j and %j the rules say so, and otherwise do not", (options, settings, key, words) => {
  setLanguage("en");
  expect(wordingFor({ options: { ...DEFAULTS, ...options }, settings })(key)).toContain(words);
  expect(wordingFor({ options: DEFAULTS, settings: {} })(key)).not.toContain(words);
});
