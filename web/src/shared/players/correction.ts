/** Tells a name that was put right from another child's name. */

const letters = (name: string) => [...name.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "")];

/** Whether at most `slips` letters added, dropped, changed or swapped turn one into the other. */
function within(one: string[], other: string[], slips: number): boolean {
  const at = one.findIndex((letter, index) => letter !== other[index]);
  if (at < 0) return other.length - one.length <= slips;
  if (!slips) return false;
  const skip = (here: number, there: number) =>
    within(one.slice(at + here), other.slice(at + there), slips - 1);
  const swapped = one[at] === other[at + 1] && one[at + 1] === other[at];
  return skip(1, 0) || skip(0, 1) || skip(1, 1) || (swapped && skip(2, 2));
}

/** True for other accents, a slip (two in a long name), or a name made longer or shorter at its end. */
export function isCorrection(before: string, after: string): boolean {
  const [short = [], long = []] = [letters(before), letters(after)].sort((a, b) => a.length - b.length);
  if (short.length < 2) return false;
  return long.join("").startsWith(short.join("")) || within(short, long, short.length < 6 ? 1 : 2);
}
