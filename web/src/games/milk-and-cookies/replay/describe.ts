import { texts } from "../../../ui/language";
import type { Event } from "../messages.gen";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

const t = texts({ en, pl, de });

export function describe(event: Event, name: (seat: number) => string): string {
  if (event.type === "milk") return t("milk");
  const who = { name: name(event.seat) };
  switch (event.type) {
    case "dunk":
      return t(event.found ? "found" : "dry", { ...who, number: event.glass + 1 });
    case "cowbell":
      return t(event.gains.length ? "treats" : "cowbell");
    case "swap":
      return t("swap", { ...who, other: name(event.other) });
    default:
      return t(event.type, who);
  }
}
