/** A name as a hurried hand might type it: in any case, and without its accents. */
const plain = (name: string) =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("ł", "l")
    .replaceAll("ß", "ss")
    .trim();

const firstName = (name: string) => plain(name).split(/[^\p{L}\p{N}]+/u)[0] ?? "";

/** Whether two names may be one child's, as "Łucja B." and "lucja" may. */
export const namesakes = (one: string, other: string) =>
  firstName(one) !== "" && firstName(one) === firstName(other);

/** Those whom `typed` may mean, the likeliest first. */
export function meantBy<Named extends { name: string }>(typed: string, everyone: Named[]): Named[] {
  const whole = everyone.filter(({ name }) => namesakes(name, typed));
  const begun = everyone.filter(
    ({ name }) => plain(typed).length > 1 && plain(name).startsWith(plain(typed)),
  );
  return [...new Set([...whole.filter((each) => begun.includes(each)), ...whole, ...begun])];
}
