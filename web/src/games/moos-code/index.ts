import type { GameModule } from "../../shared/game";
import { CardBack } from "./CardBack";
import { Cover } from "./Cover";
import type { Options } from "./kinds";
import { Levels } from "./Levels";
import type { Event, View } from "./messages.gen";
import { DEFAULTS, PLAYERS, PLAYERS_WITH_HOST_TAPS } from "./numbers.gen";
import { easiest, OptionsPanel } from "./Options";
import { t } from "./text";
import { Picture } from "./warmup/Picture";

const { target, ordered, mouse_penalty } = DEFAULTS;

export default {
  id: "moos-code",
  order: 3,
  title: () => t("title"),
  Cover,
  defaults: {
    // On a screen the cow taps, so that one child can play.
    options: { target, ordered, mouse_penalty, host_taps: true },
    settings: { level: "listen" },
  },
  presets: {
    four: {
      options: { target: 3, ordered: true, tiles: easiest(4) },
      settings: { beat_ms: 750, calm: true, level: "see" },
    },
    five: { options: { target: 3, ordered: true, tiles: easiest(8) }, settings: { beat_ms: 750 } },
    grown: { settings: { beat_ms: 350, deck: "pantry", level: "know" } },
  },
  help: ({ settings }) => [
    ...(settings.calm ? [] : (["head_start"] as const)),
    ...(settings.level === "see" ? [] : (["see_call"] as const)),
  ],
  finalOptions: ({ options, settings }) => ({
    ...options,
    tiles: options.tiles ?? undefined,
    // The words of a tile go from short to long, so a fixed order would give their counts away.
    ordered: options.ordered && settings.level !== "know",
    // Taking turns means that nobody is hurried, and the penalty is for being slow.
    mouse_penalty: options.mouse_penalty && !settings.calm,
  }),
  starter: { question: () => t("starter"), byAge: "oldest" },
  players: (options) => (options.host_taps ? PLAYERS_WITH_HOST_TAPS : PLAYERS),
  Levels,
  themed: true,
  Options: OptionsPanel,
  Point: CardBack,
  rules: () => import("./Rules"),
  board: () => import("./Board"),
  practice: { title: () => t("warmUp"), Picture, load: () => import("./warmup/Practice") },
} satisfies GameModule<View, Event, Options>;
