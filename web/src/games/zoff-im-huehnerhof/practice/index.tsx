import target from "~icons/fluent-emoji-flat/bullseye";
import type { GameModule } from "../../../shared/game";
import { Icon } from "../../../ui/art/Icon";
import { t } from "./text";

export const practice: GameModule["practice"] = {
  title: () => t("title"),
  Picture: () => <Icon svg={target} />,
  load: () => import("./Yard").then(({ load }) => load()),
};
