import type { Aid, OptionsProps } from "../../shared/game";
import { Hen } from "../../ui/art/Hen";
import { Choice, Toggle } from "../../ui/widgets/fields";
import { t } from "./text";

export type Rules = { slats: number; scatter: number | number[]; up_to: boolean; bare_yard: boolean };

/** The share of the table's scatter that is left at each level of help. */
const UNSTEADINESS = [1, 0.6, 0.3] as const;

/** Gives each seat its own scatter, if any seat has help. */
export function steadied(rules: Rules, aids: Aid[]): Rules {
  const { scatter } = rules;
  if (typeof scatter !== "number" || !aids.some(({ steady }) => steady)) return rules;
  return {
    ...rules,
    scatter: aids.map(({ steady }) => Math.round(scatter * UNSTEADINESS[steady] * 100) / 100),
  };
}

export function Crower({ colour, picked }: { colour: string; picked: boolean }) {
  return <Hen colour={colour} pose={picked ? "flutter" : "idle"} />;
}

export function Options({ options, change }: OptionsProps<Rules>) {
  return (
    <>
      <Choice
        label={t("slats")}
        note={t("slatsNote")}
        testid="slats"
        value={options.slats}
        choices={[3, 6, 10, 14].map((slats) => [slats, slats])}
        onChange={(slats) => change({ options: { slats } })}
      />
      <Choice
        label={t("scatter")}
        note={t("scatterNote")}
        testid="scatter"
        value={options.scatter}
        choices={[
          [0, t("exact")],
          [0.35, t("steady")],
          [0.6, t("wobbly")],
          [1, t("wild")],
        ]}
        onChange={(scatter) => change({ options: { scatter } })}
      />
      <Toggle
        label={t("upTo")}
        note={t("upToNote")}
        testid="up-to"
        value={options.up_to}
        onChange={(up_to) => change({ options: { up_to } })}
      />
      <Toggle
        label={t("bareYard")}
        note={t("bareYardNote")}
        testid="bare-yard"
        value={options.bare_yard}
        onChange={(bare_yard) => change({ options: { bare_yard } })}
      />
    </>
  );
}
