import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Child, KnownChild } from "../../../client/messages.gen";
import { namesakes } from "../../../shared/players/names";
import { nameOf } from "../../../shared/players/seats";
import { language } from "../../../ui/language";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button, Tick, useLongWork } from "../controls";
import { t as common } from "../text";
import { Record } from "./Record";
import { t } from "./text";

/** Asks which other record is the same child's, and makes the two one. */
export function Merge({ child, merged, close }: { child: Child; merged(id: string): void; close(): void }) {
  const [others, setOthers] = useState<KnownChild[] | null>(null);
  const [chosen, choose] = useState<Child | null>(null);
  const { attempt, busy, status } = useLongWork();

  async function load() {
    const { children } = await house<{ children: KnownChild[] }>("children");
    const rank = (other: Child) => (namesakes(other.name, child.name) ? 0 : other.listed ? 1 : 2);
    setOthers(
      children
        .filter((other) => other.child.id !== child.id)
        .sort(
          (a, b) =>
            rank(a.child) - rank(b.child) || nameOf(a.child).localeCompare(nameOf(b.child), language.value),
        ),
    );
  }
  useEffect(() => attempt(load), []);

  async function merge(other: Child) {
    merged((await house<{ id: string }>(`children/${other.id}/merge`, "POST", { into: child.id })).id);
  }

  return (
    <Sheet asks title={`${t("merge")} · ${nameOf(child)}`} onClose={close}>
      {others && <p>{t(others.length ? "merge.note" : "merge.nobody")}</p>}
      <fieldset class="records" aria-label={t("merge")}>
        {others?.map((known) => (
          <Tick
            key={known.child.id}
            group="merge"
            testid={`merge-${known.child.id}`}
            ticked={known.child === chosen}
            change={() => choose(known.child)}
          >
            <Record known={known} />
          </Tick>
        ))}
      </fieldset>
      {chosen && (
        <p class="house-warning" role="status">
          {t(chosen.listed && child.listed ? "merge.pupils" : "merge.result", {
            one: nameOf(child),
            other: nameOf(chosen),
          })}
        </p>
      )}
      {status}
      <div class="house-actions">
        <Button
          testid="merge-confirm"
          disabled={busy || !chosen}
          act={() => chosen && attempt(() => merge(chosen))}
        >
          {t("merge.do")}
        </Button>
        <Button testid="merge-cancel" act={close}>
          {common("cancel")}
        </Button>
      </div>
    </Sheet>
  );
}
