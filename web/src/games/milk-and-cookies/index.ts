import type { GameModule } from "../../shared/game";
import { Cover } from "./Cover";
import type { Event, View } from "./messages.gen";
import { DEFAULTS, PLAYERS } from "./numbers.gen";
import { Options, type Rules } from "./Options";
import { Cookie } from "./pieces";
import { t } from "./text";

const game: GameModule<View, Event, Rules> = {
  id: "milk-and-cookies",
  order: 1,
  title: () => t("title"),
  Cover,
  defaults: { options: { simple: DEFAULTS.simple, cowbell: DEFAULTS.cowbell }, settings: {} },
  presets: { four: { options: { simple: true } } },
  help: () => ["marks"],
  starter: { question: () => t("starter"), byAge: "youngest" },
  players: () => PLAYERS,
  Options,
  Point: Cookie,
  rules: () => import("./Rules"),
  board: () => import("./Board"),
};

export default game;
