import { texts } from "../../../ui/language";
import type { Event, RoundEnd } from "../messages.gen";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

const t = texts({ en, pl, de });

type Name = (seat: number) => string;

function ending(end: RoundEnd | null, name: Name): string[] {
  if (!end) return [];
  const won = end.winner === null ? t("nobody") : t("wins", { name: name(end.winner) });
  return [won, ...end.losers.map((seat) => t("loses", { name: name(seat) }))];
}

export function describe(event: Event, name: Name): string {
  switch (event.type) {
    case "card":
      return t("card");
    case "call": {
      const who = event.seat === null ? t("cow") : name(event.seat);
      if (event.call === "mouse") return t("shoo", { name: who });
      return t("knocks", { name: who, counts: event.call.join(", ") });
    }
    case "hand": {
      const picked = event.tile === "mouse" ? "Mouse" : "Tile";
      const line = t(`${event.right ? "right" : "wrong"}${picked}`, { name: name(event.seat) });
      return [line, ...ending(event.end, name)].join(" ");
    }
    case "pass":
      return [t("pass", { name: name(event.seat) }), ...ending(event.end, name)].join(" ");
  }
}
