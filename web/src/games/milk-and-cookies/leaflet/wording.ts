import { texts } from "../../../ui/language";
import type { Rules } from "../Options";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

const t = texts({ en, pl, de });

function oddsOf(cowbell: number): string {
  if (cowbell > 0.5)
    return cowbell === 1 ? t("always") : t("odds", { rings: Math.round(cowbell * 10), finds: 10 });
  return t("oddsOne", { finds: Math.round(1 / cowbell) });
}

/** The rules page's texts for a table with these options. */
export function wordingFor({ simple, cowbell }: Rules): (key: keyof typeof en) => string {
  const blanks = cowbell > 0 ? { odds: oddsOf(cowbell), lastBell: t("lastBell") } : undefined;
  return (key) =>
    t(simple && (key === "goal" || key === "tips" || key === "variants") ? `simple.${key}` : key, blanks);
}
