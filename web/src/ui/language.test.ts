import { expect, test } from "vitest";
import { texts } from "./language";

const t = texts({
  en: { has: { one: "{name} has {count} grain", other: "{name} has {count} grains" } },
  pl: { has: { one: "{count} ziarno", few: "{count} ziarna", other: "{count} ziaren" } },
  de: { has: "Körner: {count}" },
});

test("a count picks its language's plural form", () => {
  const polish = [1, 3, 5, 12, 22].map((count) => t("has", { count }, "pl"));
  expect(polish).toEqual(["1 ziarno", "3 ziarna", "5 ziaren", "12 ziaren", "22 ziarna"]);
});

test("a name that looks like a placeholder stays as it was typed", () => {
  expect(t("has", { name: "{count} $&", count: 1 }, "en")).toBe("{count} $& has 1 grain");
});
