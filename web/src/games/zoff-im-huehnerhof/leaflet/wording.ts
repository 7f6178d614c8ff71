import { texts } from "../../../ui/language";
import { DEFAULTS } from "../numbers.gen";
import type { Rules } from "../Options";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

const t = texts({ en, pl, de });

/** The rules page's texts for a table with these options. */
export function wordingFor({ slats, scatter, up_to, bare_yard }: Rules): (key: keyof typeof en) => string {
  const widest = Math.max(...[scatter].flat());
  const blanks = {
    aim: t(widest === 0 ? "exact" : widest > DEFAULTS.scatter ? "strayFar" : "stray"),
    far: t(up_to ? "upTo" : "exactly"),
    grain: t(bare_yard ? "bare" : "sown"),
    fence: t("fence", { count: slats }),
  };
  return (key) => t(key, blanks);
}
