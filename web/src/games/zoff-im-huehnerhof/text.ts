import { texts } from "../../ui/language";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

export const t = texts({ en, pl, de });

/** A hen's place in words: a square, the roof or the coop. */
export function placeName(place: string): string {
  if (place === "roof" || place === "home") return t(place === "roof" ? "onRoof" : "inCoop");
  const [row = 0, column = 0] = place.split(",").map(Number);
  return t("square", { row: row + 1, column: column + 1 });
}
