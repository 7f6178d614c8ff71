import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Child, Erased, KnownChild, SafetyCopy } from "../../../client/messages.gen";
import { namesakes } from "../../../shared/players/names";
import { nameOf } from "../../../shared/players/seats";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button, Tick, useLongWork } from "../controls";
import { t as common } from "../text";
import { forget, forgetEveryone } from "./forget";
import { Record } from "./Record";
import { t } from "./text";

interface Closing {
  /** Called once the teacher has seen all that there is to say. */
  erased(): void;
  close(): void;
}

/** Asks, and erases one child with any of their namesakes that are ticked. */
export function EraseChild({ child, ...closing }: { child: Child } & Closing) {
  const [ticked, setTicked] = useState<Child[]>([]);
  const all = [child, ...ticked];
  return (
    <Asking
      {...closing}
      title={`${t("erase")} · ${nameOf(child)}`}
      who={all.map(({ id }) => id)}
      forget={(ids) => forget(all, ids)}
    >
      {(everyone) => {
        const alike = everyone.filter(
          (other) => other.child.id !== child.id && namesakes(other.child.name, child.name),
        );
        return (
          <>
            <p>{t("erase.note")}</p>
            {alike.length > 0 && (
              <div class="records house-warning" data-testid="namesakes">
                <p>{t("namesakes", { count: alike.length })}</p>
                {alike.map((known) => (
                  <Tick
                    key={known.child.id}
                    testid={`namesake-${known.child.id}`}
                    ticked={ticked.includes(known.child)}
                    change={(on) =>
                      setTicked(on ? [...ticked, known.child] : ticked.filter((one) => one !== known.child))
                    }
                  >
                    <Record known={known} />
                  </Tick>
                ))}
              </div>
            )}
          </>
        );
      }}
    </Asking>
  );
}

/** Asks, and erases every child and game. */
export function EraseEveryone(closing: Closing) {
  const [sure, setSure] = useState(false);
  return (
    <Asking {...closing} title={t("everyone")} who="everyone" forget={forgetEveryone} unsure={!sure}>
      {(everyone) => (
        <>
          <p>{t("everyone.note")}</p>
          <Tick testid="erase-sure" ticked={sure} change={setSure}>
            <b>{t("everyone.sure", { count: everyone.length })}</b>
          </Tick>
        </>
      )}
    </Asking>
  );
}

function Asking(
  props: Closing & {
    title: string;
    who: string[] | "everyone";
    unsure?: boolean;
    forget(ids: string[]): void;
    children(everyone: KnownChild[]): ComponentChildren;
  },
) {
  const [found, setFound] = useState<{ children: KnownChild[]; copies: SafetyCopy[] } | null>(null);
  const [copiesToo, setCopiesToo] = useState(false);
  const [unfinished, setUnfinished] = useState(false);
  const { attempt, busy, status } = useLongWork();
  useEffect(() => {
    attempt(async () => {
      const { children } = await house<{ children: KnownChild[] }>("children");
      setFound({ children, ...(await house<{ copies: SafetyCopy[] }>("safety-copies")) });
    });
  }, []);

  async function erase() {
    const answer = await house<Erased>("erase", "POST", { children: props.who, safety_copies: copiesToo });
    props.forget([...answer.children, ...(props.who === "everyone" ? [] : props.who)]);
    if (answer.finished) props.erased();
    else setUnfinished(true);
  }

  if (unfinished)
    return (
      <Sheet key="unfinished" title={props.title} onClose={props.erased}>
        <p class="house-warning" role="alert" data-testid="wiping">
          {common("wiping")}
        </p>
      </Sheet>
    );
  return (
    <Sheet asks title={props.title} onClose={props.close}>
      {found && props.children(found.children)}
      {found && found.copies.length > 0 && (
        <Tick testid="erase-copies" ticked={copiesToo} change={setCopiesToo}>
          <span>
            <b>{t("copies", { count: found.copies.length })}</b>
            <small>{t("copies.note")}</small>
          </span>
        </Tick>
      )}
      {found && <p>{t("elsewhere")}</p>}
      {status}
      <div class="house-actions">
        <Button
          testid="erase-confirm"
          danger
          disabled={busy || !found || !!props.unsure}
          act={() => attempt(erase)}
        >
          {t("confirm")}
        </Button>
        <Button testid="erase-cancel" disabled={busy && !!found} act={props.close}>
          {common("cancel")}
        </Button>
      </div>
    </Sheet>
  );
}
