import { expect, test } from "vitest";
import { astray, nearest, squaresOf, wayHome } from "./yard";

const SQUARES = squaresOf(["#  #  2f", "1  #  c", "0  3  0"]);

test("the yard's rows give squares with their marks, and none under the coop", () => {
  expect(SQUARES.map(({ name }) => name)).toEqual(["0,2", "1,0", "1,2", "2,0", "2,1", "2,2"]);
  expect(SQUARES[0]).toMatchObject({ flowers: 2, feather: true, caterpillar: false });
  expect(SQUARES[2]).toMatchObject({ flowers: 0, feather: false, caterpillar: true });
});

test("a point on the coop or outside the yard goes to the nearest square", () => {
  expect([nearest(SQUARES, [0.4, 0.6]), nearest(SQUARES, [9, 9])]).toEqual(["1,0", "2,2"]);
});

test("the way home goes round the coop", () => {
  expect(wayHome(SQUARES, ["1,0"], "1,2")).toEqual(["2,2", "2,1", "2,0", "1,0"]);
  expect(wayHome(SQUARES, ["1,0"], "1,0")).toEqual([]);
});

test("a grain that misses falls over the nearest edge", () => {
  expect([astray("3,5"), astray("5,2")]).toEqual([
    [6.14, 3.5],
    [2.5, 6.25],
  ]);
});
