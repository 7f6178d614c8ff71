/** The requests of a child's path and farm. Each throws a `Refusal`. */
import { language } from "../ui/language";
import { houseKey } from "./key";
import type { Animal, Farmer, FarmView, Gains, PathTurn, Tapped } from "./messages.gen";
import { MOST_FARMERS } from "./numbers.gen";
import { request } from "./requests";
import { tokenFor } from "./tables";

/** `animal` is for a child who has not played yet. */
export interface Visitor {
  child: string;
  animal?: Animal | undefined;
}

const ask = <Answer>(path: string, body: object) =>
  request<Answer>(path, { language: language.value, ...body }, undefined, houseKey.value);

/** Those of `children` who have played. */
export const farmersAmong = async (children: string[]) =>
  children.length ? ask<Farmer[]>("/api/farmers", { children: children.slice(-MOST_FARMERS) }) : [];

export const farmOf = (visitor: Visitor) => ask<FarmView>("/api/farm", visitor);

export const takeTurn = (visitor: Visitor) => ask<PathTurn>("/api/farm/turns", visitor);

export const sendAnswer = (child: string, answer: Tapped) =>
  ask<{ syllables: string[] }>("/api/farm/answers", { child, ...answer });

export const gainsAt = (code: string) =>
  request<Gains>(
    `/api/tables/${code}/gains?language=${language.value}`,
    undefined,
    tokenFor(code),
    houseKey.value,
  );
