import type { ComponentChildren } from "preact";
import { houseKey } from "../../client/key";
import { ON_SITE } from "../../ui/site";
import { useChanges } from "../../ui/store";
import { Lazy } from "../../ui/widgets/Lazy";
import { gateOpen } from "./latch";

/** Shows a grown-ups' screen once the gate is open. A device with no key has nothing to guard. */
export function Gate({ children }: { children: ComponentChildren }) {
  const [open, key] = [useChanges(gateOpen).value, useChanges(houseKey).value];
  return open || !(key || ON_SITE) ? children : <Lazy key="gate" load={() => import("./Question")} />;
}
