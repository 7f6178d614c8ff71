import { Sheet } from "../../../ui/widgets/Sheet";
import { Button } from "../controls";
import type { Combined } from "./combine";
import { t } from "./text";

const NAMED = 12;

/** Shown when a save finds that someone else has changed the list. Closing it saves nothing. */
export function Conflict(props: { found: Combined; keepBoth(): void; keepApart(): void; close(): void }) {
  return (
    <Sheet asks title={t("conflict")} onClose={props.close}>
      <p>{t("conflict.note")}</p>
      {(["added", "removed", "changed", "clashes"] as const).map((kind) => {
        const words = props.found[kind];
        return (
          words.length > 0 && (
            <p key={kind} data-testid={`conflict-${kind}`}>
              <b>{t(`conflict.${kind}`)}</b> {words.slice(0, NAMED).join(", ")}
              {words.length > NAMED && ` … (+${words.length - NAMED})`}
            </p>
          )
        );
      })}
      <div class="house-actions">
        <Button testid="keep-both" main act={props.keepBoth}>
          {t("conflict.both")}
        </Button>
        <Button testid="keep-apart" act={props.keepApart}>
          {t("conflict.apart")}
        </Button>
      </div>
    </Sheet>
  );
}
