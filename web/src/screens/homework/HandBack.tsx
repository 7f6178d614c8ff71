import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import star from "~icons/fluent-emoji-flat/star";
import bin from "~icons/fluent-emoji-flat/wastebasket";
import type { HandBack as Result } from "../../client/messages.gen";
import { post, type Refusal } from "../../client/requests";
import { Animal } from "../../shared/players/Animal";
import { Icon } from "../../ui/art/Icon";
import { narrate } from "../../ui/narrator";
import { shieldLastTouch } from "../../ui/shield";
import { Copyable } from "../../ui/widgets/Copyable";
import { Glyph } from "../../ui/widgets/Glyph";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { tap } from "../../ui/widgets/knobs";
import { Problem } from "../../ui/widgets/Problem";
import { Sheet } from "../../ui/widgets/Sheet";
import { Qr } from "../join/Invite";
import { dropHomework, type Homework } from "./satchel";
import { t } from "./text";

/** The end of a sitting: stars for the child, and for the teacher a code that holds every sitting so far. */
export function HandBack(props: { homework: Homework; again(): void; addFile(): void; leave(): void }) {
  const { homework, again, leave } = props;
  const { id, link, sittings, animal, badge } = homework;
  const [found, setFound] = useState<Result | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [asking, setAsking] = useState(false);
  useLayoutEffect(shieldLastTouch, []);
  useEffect(() => {
    void narrate(t("done"));
    post<Result>("/api/homework/result", { link, sittings }).then(setFound, setRefusal);
  }, []);
  return (
    <div class="homework">
      <div class="card homework-card homework-cheer">
        <Animal animal={animal} badge={badge} />
        <span role="img" aria-label={t("times", { count: sittings.length })}>
          {sittings.map(({ at }) => (
            <Icon key={at} svg={star} />
          ))}
        </span>
        <button type="button" class="big go" data-testid="again" {...tap(again)}>
          <Glyph name="again" />
          {t("again")}
        </button>
      </div>
      <div class="card homework-card homework-code">
        {found && <Qr rows={found.qr} />}
        <p>{t("handBack")}</p>
        {found && <Copyable testid="result" label={t("result")} text={found.result} />}
        {homework.needs_file && (
          <button type="button" class="plain" data-testid="add-file" {...tap(props.addFile)}>
            {t("file.have")}
          </button>
        )}
        {refusal && <Problem code={refusal.code} detail={refusal.message} />}
        <HoldKnob label={t("remove")} tip={t("remove.tip")} testid="remove" onHeld={() => setAsking(true)}>
          <Icon svg={bin} />
        </HoldKnob>
      </div>
      {asking && (
        <Sheet asks title={t("remove")} onClose={() => setAsking(false)}>
          <p>{t("remove.note")}</p>
          <div class="homework-remove">
            <HoldKnob
              label={t("remove")}
              tip={t("remove.tip")}
              testid="remove-for-good"
              onHeld={() => {
                dropHomework(id);
                leave();
              }}
            >
              <Icon svg={bin} />
            </HoldKnob>
          </div>
        </Sheet>
      )}
    </div>
  );
}
