import { useState } from "preact/hooks";
import type { Child } from "../../../client/messages.gen";
import { Button } from "../controls";
import { EraseChild } from "./Erase";
import { Merge } from "./Merge";
import { t } from "./text";

/** The buttons that merge and erase a child's record. `merged` is given the id that stays. */
export function ChildActions(props: { child: Child; erased(): void; merged(id: string): void }) {
  const { child } = props;
  const [asking, ask] = useState<"merge" | "erase" | null>(null);
  const close = () => ask(null);
  return (
    <>
      <Button testid="merge" act={() => ask("merge")}>
        {t("merge")}
      </Button>
      <Button testid="erase" danger act={() => ask("erase")}>
        {t("erase")}
      </Button>
      {asking === "merge" && <Merge child={child} merged={props.merged} close={close} />}
      {asking === "erase" && <EraseChild child={child} erased={props.erased} close={close} />}
    </>
  );
}
