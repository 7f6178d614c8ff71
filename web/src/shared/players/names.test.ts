import { expect, test } from "vitest";
import { meantBy, namesakes } from "./names";

test("namesakes share a first name, however it was typed", () => {
  expect([namesakes("Łucja B.", " lucja"), namesakes("Jörg", "JORG")]).toEqual([true, true]);
  expect([namesakes("Ada", "Adam"), namesakes("", "")]).toEqual([false, false]);
});

test("a typed name offers those whom it may mean, the likeliest first", () => {
  const pupils = ["Adam", "Ada B.", "Ada K.", "Ben"].map((name) => ({ name }));
  const offered = (typed: string) => meantBy(typed, pupils).map(({ name }) => name);
  expect(offered("a")).toEqual([]);
  expect(offered("ad")).toEqual(["Adam", "Ada B.", "Ada K."]);
  expect(offered("Ada")).toEqual(["Ada B.", "Ada K.", "Adam"]);
  expect(offered("ada k")).toEqual(["Ada K.", "Ada B."]);
});
