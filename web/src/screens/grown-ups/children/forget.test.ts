import { expect, test } from "vitest";
import { recall, remember, rememberedKeys } from "../../../ui/store";
import { forget, forgetEveryone } from "./forget";

const everything = () =>
  JSON.stringify(rememberedKeys().map((key) => [key, recall(key, null)])).toLowerCase();

function fill() {
  remember("children", { "name zosia": "typed", "name ada": "a1" });
  remember("help", {
    "name zosia": { age: "four" },
    "pupil z1": { age: "four" },
    "name ada": { age: "five" },
  });
  remember("lineup", [
    { animal: "cat", name: "Zosia", bot: "clever" },
    { animal: "pig", name: "Zosia", bot: null, pupil: "z1" },
    { animal: "owl", name: "Ada", bot: null },
  ]);
  remember("teams", {
    red: [
      { id: "z1", name: "Zosia" },
      { id: "a1", name: "Ada" },
    ],
    away: ["z1"],
  });
  remember("farm.z1", { name: "Zosia" });
  remember("last", { child: "typed", name: "Zosia" });
  remember("language", "pl");
}

test("an erased child leaves every store, under each of their ids, and the others stay", () => {
  fill();
  forget([{ id: "z1", name: "Zosia", animal: "pig", listed: true, badge: "", group: "" }], ["z1", "typed"]);
  expect(everything()).not.toMatch(/zosia|z1|typed/);
  expect(recall("children", {})).toEqual({ "name ada": "a1" });
  expect(recall("help", {})).toEqual({ "name ada": { age: "five" } });
  expect(recall<{ name: string }[]>("lineup", []).map(({ name }) => name)).toEqual(["", "", "Ada"]);
  expect(recall("teams", {})).toEqual({ red: [{ id: "a1", name: "Ada" }], away: [] });
});

test("the end of a year leaves no name, and keeps the settings", () => {
  fill();
  forgetEveryone(["z1"]);
  expect(everything()).not.toMatch(/zosia|ada/);
  expect(recall("language", "")).toBe("pl");
});
