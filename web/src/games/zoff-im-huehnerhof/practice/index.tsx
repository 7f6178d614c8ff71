import target from "~icons/fluent-emoji-flat/bullseye";
import { Icon } from "../../../art/Icon";
import type { GameModule } from "../../game";
import { t } from "./text";

export const practice: GameModule["practice"] = {
  title: () => t("title"),
  Picture: () => <Icon svg={target} />,
  load: () => import("./Yard").then(({ load }) => load()),
};
