import type { Animal } from "../../client/messages.gen";
import { texts } from "../../ui/language";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

/** Each animal's colour. It has its own shape too (see `Animal.tsx`), so colour never stands alone. */
export const COLOURS: Record<Animal, string> = {
  pig: "#e8467c",
  frog: "#1f8fe0",
  cat: "#8a56d6",
  dog: "#f28a1a",
  rabbit: "#14a391",
  horse: "#e9c218",
  owl: "#d93a2b",
  bear: "#5c9e2c",
};

export const ANIMALS = Object.keys(COLOURS) as Animal[];

export const animalName = texts({ en, pl, de });

/** What to call a player: their name, or else their animal. */
export function nameOf(seat: { name?: string | null; animal: Animal } | undefined): string {
  return seat ? seat.name || animalName(seat.animal) : "";
}
