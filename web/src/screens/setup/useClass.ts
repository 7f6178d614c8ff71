import { useEffect, useState } from "preact/hooks";
import { house } from "../../client/grown-ups";
import { houseKey } from "../../client/key";
import type { Pupil } from "../../client/messages.gen";

/** The class: nobody on a device without the house key, and null until the server has answered. */
export function useClass(): Pupil[] | null {
  const [pupils, setPupils] = useState<Pupil[] | null>(houseKey.value ? null : []);
  useEffect(() => {
    if (houseKey.value)
      house<{ children: Pupil[] }>("class").then(
        ({ children }) => setPupils(children),
        () => houseKey.value || setPupils([]),
      );
  }, []);
  return pupils;
}
