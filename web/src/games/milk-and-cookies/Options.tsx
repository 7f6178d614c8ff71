import type { OptionsProps } from "../../shared/game";
import { Choice, Toggle } from "../../ui/widgets/fields";
import { t } from "./text";

export type Rules = { simple: boolean; cowbell: number };

export function Options({ options, change }: OptionsProps<Rules>) {
  return (
    <>
      <Toggle
        label={t("simple")}
        note={t("simpleNote")}
        value={options.simple}
        onChange={(simple) => change({ options: { simple } })}
        testid="option-simple"
      />
      <Choice
        label={t("cowbell")}
        note={t("cowbellNote")}
        value={options.cowbell}
        choices={[
          [0, t("never")],
          [0.2, t("sometimes")],
          [0.5, t("often")],
        ]}
        onChange={(cowbell) => change({ options: { cowbell } })}
        testid="option-cowbell"
      />
    </>
  );
}
