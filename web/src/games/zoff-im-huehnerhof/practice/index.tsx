import target from "~icons/fluent-emoji-flat/bullseye";
import type { GameModule } from "../../../shared/game";
import { Icon } from "../../../ui/art/Icon";
import type { Event, View } from "../messages.gen";
import type { Rules } from "../Options";
import { t } from "./text";

export const practice: GameModule<View, Event, Rules>["practice"] = {
  title: () => t("title"),
  Picture: () => <Icon svg={target} />,
  load: (learner) => import("./Yard").then(({ load }) => load(learner)),
};
