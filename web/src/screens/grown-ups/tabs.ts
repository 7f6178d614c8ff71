import type { ComponentType } from "preact";
import chart from "~icons/fluent-emoji-flat/bar-chart";
import disk from "~icons/fluent-emoji-flat/floppy-disk";
import die from "~icons/fluent-emoji-flat/game-die";
import memo from "~icons/fluent-emoji-flat/memo";
import printer from "~icons/fluent-emoji-flat/printer";
import school from "~icons/fluent-emoji-flat/school";

export interface Tab {
  /** The tab's address is `/house/<id>`. */
  id: "words" | "print" | "games" | "class" | "progress" | "backup";
  icon: string;
  load(): Promise<{ default: ComponentType }>;
}

/** One line for each tab, in the order shown. */
export const TABS: [Tab, ...Tab[]] = [
  { id: "words", icon: memo, load: () => import("./words/Words") },
  { id: "print", icon: printer, load: () => import("../print/PrintTab") },
  { id: "games", icon: die, load: () => import("./Games") },
  { id: "class", icon: school, load: () => import("./class/Class") },
  { id: "progress", icon: chart, load: () => import("./progress/Progress") },
  { id: "backup", icon: disk, load: () => import("./backup/Backup") },
];
