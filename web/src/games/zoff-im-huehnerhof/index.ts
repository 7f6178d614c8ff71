import type { GameModule } from "../game";
import { Cover, Point } from "./Cover";
import { Options, type Rules } from "./Options";
import { t } from "./text";
import type { Event, View } from "./wire.gen";

export default {
  id: "zoff-im-huehnerhof",
  order: 2,
  title: () => t("title"),
  Cover,
  defaults: { options: { slats: 10, scatter: 0.6, up_to: false }, settings: {} },
  players: () => [2, 4],
  Options,
  Point,
  board: () => import("./Board"),
} satisfies GameModule<View, Event, Rules>;
