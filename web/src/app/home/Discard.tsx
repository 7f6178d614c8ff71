import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import bin from "~icons/fluent-emoji-flat/wastebasket";
import { Icon } from "../../ui/art/Icon";
import { Toggle } from "../../ui/widgets/fields";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { Sheet } from "../../ui/widgets/Sheet";
import { t } from "./text";

interface Props {
  games: { code: string; label: string; note: string; picture: ComponentChildren }[];
  discard(codes: string[]): void;
}

/** Lets a grown-up clear games away. Nothing goes until the sheet's tick is pressed, so a slip can be taken back. */
export function Discard({ games, discard }: Props) {
  const [marked, setMarked] = useState<string[] | null>(null);
  return (
    <>
      <HoldKnob
        label={t("discard.hold")}
        tip={t("discard.tip")}
        testid="discard"
        onHeld={() => setMarked([])}
      >
        <Icon svg={bin} />
      </HoldKnob>
      {marked && (
        <Sheet title={t("discard")} onTick={() => discard(marked)} onClose={() => setMarked(null)}>
          <p class="discard-note">{t("discard.note")}</p>
          {games.map(({ code, label, note, picture }) => (
            <div key={code} class="discard-game" data-marked={marked.includes(code)}>
              <span class="ticket">{picture}</span>
              <Toggle
                label={label}
                note={note}
                testid={`keep-${code}`}
                value={!marked.includes(code)}
                onChange={(keep) =>
                  setMarked(keep ? marked.filter((other) => other !== code) : [...marked, code])
                }
              />
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
