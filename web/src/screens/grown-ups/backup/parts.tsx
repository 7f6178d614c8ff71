import type { ComponentChildren } from "preact";
import { language } from "../../../ui/language";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button } from "../controls";
import { t as common } from "../text";

export const moment = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(language.value, { dateStyle: "long", timeStyle: "short" });

/** Asks before something is lost. `name` starts the test ids of its buttons. */
export function Question(props: {
  name: string;
  title: string;
  yes: string;
  agree(): void;
  close(): void;
  children: ComponentChildren;
}) {
  return (
    <Sheet asks title={props.title} onClose={props.close}>
      {props.children}
      <div class="house-actions">
        <Button testid={`${props.name}-confirm`} danger act={props.agree}>
          {props.yes}
        </Button>
        <Button testid={`${props.name}-cancel`} act={props.close}>
          {common("cancel")}
        </Button>
      </div>
    </Sheet>
  );
}
