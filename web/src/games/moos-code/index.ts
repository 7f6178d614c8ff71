import type { GameModule } from "../game";
import { CardBack } from "./CardBack";
import { Cover } from "./Cover";
import type { Options } from "./kinds";
import { OptionsPanel } from "./Options";
import { t } from "./text";
import { Picture } from "./warmup/Picture";
import type { Event, View } from "./wire.gen";

export default {
  id: "moos-code",
  order: 3,
  title: () => t("title"),
  Cover,
  defaults: {
    options: { target: 5, ordered: false, mouse_penalty: false, host_taps: true },
    settings: {},
  },
  players: (options) => [options.host_taps ? 1 : 3, 6],
  Options: OptionsPanel,
  Point: CardBack,
  board: () => import("./Board"),
  practice: { title: () => t("warmUp"), Picture, load: () => import("./warmup/Practice") },
} satisfies GameModule<View, Event, Options>;
