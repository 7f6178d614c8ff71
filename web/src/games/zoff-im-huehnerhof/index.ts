import type { GameModule } from "../../shared/game";
import { Cover, FirstHome, Point } from "./Cover";
import type { Event, View } from "./messages.gen";
import { DEFAULTS, PLAYERS } from "./numbers.gen";
import { Crower, Options, type Rules, steadied } from "./Options";
import { practice } from "./practice";
import { t } from "./text";

export default {
  id: "zoff-im-huehnerhof",
  order: 2,
  title: () => t("title"),
  Cover,
  defaults: { options: DEFAULTS, settings: {} },
  presets: { four: { options: { slats: 3, up_to: true } }, five: { options: { slats: 6 } } },
  help: ({ options }) => (options.scatter ? ["steady"] : []),
  finalOptions: ({ options }, aids) => steadied(options, aids),
  starter: { question: () => t("starter"), byAge: "youngest", sound: "crow", Figure: Crower },
  players: () => PLAYERS,
  Options,
  Point,
  tiebreak: { text: () => t("firstHome"), Picture: FirstHome },
  practice,
  rules: () => import("./Rules"),
  board: () => import("./Board"),
} satisfies GameModule<View, Event, Rules>;
