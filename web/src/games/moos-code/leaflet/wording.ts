import type { Setup } from "../../../shared/game";
import { texts } from "../../../ui/language";
import type { Options } from "../kinds";
import { DEFAULTS } from "../numbers.gen";
import deAtTable from "./at-table/lang/de.json";
import enAtTable from "./at-table/lang/en.json";
import plAtTable from "./at-table/lang/pl.json";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

const usual = texts({ en, pl, de });
const here = texts({ en: enAtTable, pl: plAtTable, de: deAtTable });

type Key = Parameters<typeof usual>[0];

/** The rules page's texts, changed where this table differs from the usual game. */
export function wordingFor({ options, settings }: Setup<Options>): (key: Key) => string {
  const { level = "see", calm, time_limit, host_calls } = settings;
  const target = options.target !== DEFAULTS.target && { count: options.target };
  const sentences: Partial<Record<Key, (string | false)[]>> = {
    "card.text": [usual("card.text"), options.host_taps && here(host_calls ? "host" : "cow")],
    "knock.text": [options.ordered ? here("ordered") : usual("knock.text"), here(level)],
    "find.text": [
      calm ? here("calm") : usual("find.text"),
      !!time_limit && here("limit", { count: time_limit }),
    ],
    "mouse.text": [calm ? here("calmMouse") : usual("mouse.text"), options.mouse_penalty && here("penalty")],
    ...(target && { end: [here("end", target)], "end.text": [here("end.text", target)] }),
    ...(level === "know" && { tips: [here("knowTips")] }),
  };
  return (key) => sentences[key]?.filter(Boolean).join(" ") ?? usual(key);
}
