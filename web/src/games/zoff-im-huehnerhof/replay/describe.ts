import { texts } from "../../../ui/language";
import type { Ending, Event } from "../messages.gen";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

const t = texts({ en, pl, de });

type Name = (seat: number) => string;

function square(at: string) {
  const [row = 0, column = 0] = at.split(",").map(Number);
  return { row: row + 1, column: column + 1 };
}

function ending(end: Ending | null, name: Name): string[] {
  if (!end) return [];
  const safe = end.cooped.map((seat) => t("safe", { name: name(seat) }));
  return [end.raven === null ? "" : t("raven"), end.fox ? t("fox") : "", ...safe];
}

function lines(event: Event, name: Name): string[] {
  const who = { name: name(event.seat) };
  switch (event.type) {
    case "throw":
      return [t("throw", who)];
    case "miss":
      return [t("miss")];
    case "land": {
      const fed = event.fed === null ? "" : t("gets", { name: name(event.fed), count: 1 });
      return [t("land", square(event.at)), fed, ...ending(event.ending, name)];
    }
    case "walk": {
      const count = event.steps.reduce((sum, step) => sum + step.grains, 0);
      const end =
        event.steps.at(-1)?.to === "home" ? t("safe", who) : count ? t("gets", { ...who, count }) : "";
      return [t("walk", { ...who, count: event.steps.length }), end, ...ending(event.ending, name)];
    }
    case "stay":
      return [t("stay", who), ...ending(event.ending, name)];
  }
}

export const describe = (event: Event, name: Name) => lines(event, name).filter(Boolean).join(" ");
