import { Choice, Toggle } from "../../kit/fields";
import type { OptionsProps } from "../game";
import { t } from "./text";

export type Rules = { slats: number; scatter: number | number[]; up_to: boolean };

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
    </>
  );
}
