import eyes from "~icons/fluent-emoji-flat/eyes";
import robot from "~icons/fluent-emoji-flat/robot";
import { Icon } from "../../ui/art/Icon";
import { t } from "./text";
import "./notes.css";

/** Says why this device cannot move. The words fade for a projector's sake, and the sign stays. */
export function Watching({ why }: { why: "chosen" | "full" | "robot" }) {
  return (
    <div class="watching" role="status" data-testid="watching" data-why={why}>
      {why !== "chosen" && (
        <p key={why} class="card table-note">
          <Icon svg={why === "robot" ? robot : eyes} />
          <b>{t(`watching.${why}`)}</b>
        </p>
      )}
      <span class="card watching-sign" role="img" aria-label={t("watching.chosen")}>
        <Icon svg={why === "robot" ? robot : eyes} />
      </span>
    </div>
  );
}
