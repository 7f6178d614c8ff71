import type { ComponentType } from "preact";
import chart from "~icons/fluent-emoji-flat/bar-chart";
import disk from "~icons/fluent-emoji-flat/floppy-disk";
import die from "~icons/fluent-emoji-flat/game-die";
import memo from "~icons/fluent-emoji-flat/memo";
import printer from "~icons/fluent-emoji-flat/printer";
import school from "~icons/fluent-emoji-flat/school";
import { t } from "./text";

export interface Tab {
  /** The tab's address is `/house/<id>`. */
  id: string;
  icon: string;
  title(): string;
  load(): Promise<{ default: ComponentType }>;
}

/** One line for each tab, in the order shown. */
export const TABS: [Tab, ...Tab[]] = [
  { id: "words", icon: memo, title: () => t("words"), load: () => import("./words/Words") },
  { id: "print", icon: printer, title: () => t("print"), load: () => import("../print/PrintTab") },
  { id: "games", icon: die, title: () => t("games"), load: () => import("./Games") },
  { id: "class", icon: school, title: () => t("class"), load: () => import("./class/Class") },
  { id: "progress", icon: chart, title: () => t("progress"), load: () => import("./progress/Progress") },
  { id: "backup", icon: disk, title: () => t("backup"), load: () => import("./backup/Backup") },
];
