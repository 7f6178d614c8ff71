import { Cell, recall, remember } from "../../ui/store";

/** The class or group that this device works with. The first class may have no name. */
export const group = new Cell(String(recall("group", "")));

export function chooseGroup(name: string): void {
  remember("group", name);
  group.value = name;
}

export const groupsOf = (pupils: { group: string }[]) =>
  [...new Set(pupils.map((pupil) => pupil.group))].sort((a, b) => a.localeCompare(b));

/** The chosen group's pupils, or everyone if it has none. */
export function inGroup<Someone extends { group: string }>(pupils: Someone[]): Someone[] {
  const own = pupils.filter((pupil) => pupil.group === group.value);
  return own.length ? own : pupils;
}
