import type { Refusal } from "../../client/requests";
import { t as house } from "../grown-ups/text";
import { t } from "./text";

export function Failure({ problem: { code, message } }: { problem: Refusal }) {
  return (
    <p class="problem" role="alert">
      <b>{code === "no_list" ? t("missing") : house(code === "unreachable" ? code : "failed")}</b>
      {code !== "no_list" && <small lang="en">{message}</small>}
    </p>
  );
}
