/** This device's own children. The class list is never asked for. */
import { farmersAmong } from "../../client/farm";
import type { Animal, Farmer } from "../../client/messages.gen";
import { lastLineup, seatRequests } from "../../shared/players/lineup";
import { ANIMALS } from "../../shared/players/seats";
import { recall } from "../../ui/store";

const ids = () => recall<Record<string, string>>("children", {});

/** Those who have played here, and the pupils of the line-up, whom the host shows only with the key. */
export function ownFarmers(): Promise<Farmer[]> {
  return farmersAmong([...Object.values(ids()), ...lastLineup().flatMap(({ pupil }) => pupil ?? [])]);
}

/** The id of the child who plays as this animal with no name, here and in the games. */
export function childOf(animal: Animal): string {
  const [seat] = seatRequests([{ animal, name: "", bot: null }]);
  return seat?.child ?? "";
}

export const animalOf = (child: string) => ANIMALS.find((animal) => ids()[animal] === child);
