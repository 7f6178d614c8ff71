import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import chick from "~icons/fluent-emoji-flat/front-facing-baby-chick";
import hatching from "~icons/fluent-emoji-flat/hatching-chick";
import type { Stop } from "../../client/site/messages";
import { status, waiting } from "../../client/site/state";
import { Backdrop } from "../../ui/art/Backdrop";
import { Hen } from "../../ui/art/Hen";
import { Icon } from "../../ui/art/Icon";
import { language } from "../../ui/language";
import { go, path, reload } from "../../ui/router";
import { useChanges } from "../../ui/store";
import { Glyph } from "../../ui/widgets/Glyph";
import { tap } from "../../ui/widgets/knobs";
import { t } from "./text";
import "./curtain.css";

const GRAINS = 10;
/** A shorter wait than this shows nothing. */
const BLINK_MS = 150;
/** Home and set-up can be used while their own requests wait. */
const NEEDS_NO_PYTHON = /^\/(new\/.*)?$/;

/** Covers the screen while it waits for Python, or when Python has stopped. */
export function Curtain({ restart }: { restart(): void }) {
  useChanges(language);
  const now = useChanges(status).value;
  const asked = useChanges(waiting).value;
  const usable = NEEDS_NO_PYTHON.test(useChanges(path).value);
  if (now.at === "stopped") return <Stopped why={now.why} detail={now.detail} restart={restart} />;
  const held = now.at === "starting" && asked.some((each) => !usable || each === "/api/tables");
  return held ? <Waking share={now.share} /> : null;
}

/** A hen and her chicks peck their way along a row of grain, as Python arrives. */
function Waking({ share }: { share: number }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;
  const eaten = Math.floor(share * (GRAINS - 1));
  return (
    <div class="screen curtain" data-testid="waking">
      <Backdrop />
      <div
        class="curtain-row"
        role="progressbar"
        aria-label={t("waking")}
        aria-valuenow={Math.round(share * 100)}
      >
        {Array.from({ length: GRAINS }, (_, place) => (
          <i key={place} class="curtain-grain" data-eaten={place < eaten} />
        ))}
        <span class="curtain-flock" style={{ left: `${(100 * eaten) / GRAINS}%` }}>
          <span class="curtain-chick">
            <Icon svg={chick} />
          </span>
          <span class="curtain-chick">
            <Icon svg={chick} />
          </span>
          <span class="curtain-hen">
            <Hen pose="peck" />
          </span>
        </span>
      </div>
      <p class="card curtain-line">{t("waking")}</p>
    </div>
  );
}

function Stopped({ why, detail, restart }: { why: Stop; detail: string; restart(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const kind = why === "behind" ? "crashed" : why;
  // The tab that took over may have brought a new version, and a failed download may need one.
  const again = why === "taken" || why === "download" ? reload : restart;
  const home = () => {
    go("/");
    restart();
  };
  return (
    <dialog
      ref={dialog}
      class="screen notice curtain"
      aria-labelledby="stopped-title"
      onClose={() => dialog.current?.showModal()}
    >
      <Backdrop />
      <div class="card" data-testid={`stopped-${kind}`}>
        <span class="notice-picture">
          <Icon svg={hatching} />
        </span>
        <h1 id="stopped-title">{t(kind)}</h1>
        <p>{t(`${kind}.why`)}</p>
        {(kind === "database" || kind === "crashed") && <small lang="en">{detail.slice(-300)}</small>}
        <div class="row">
          {(kind === "full" || kind === "crashed") && (
            <button
              type="button"
              class="knob"
              data-testid="stopped-home"
              aria-label={t("home")}
              {...tap(home)}
            >
              <Glyph name="home" />
            </button>
          )}
          <button
            type="button"
            class="knob go"
            data-testid="stopped-again"
            aria-label={t(why === "taken" ? "here" : "again")}
            {...tap(again)}
          >
            <Glyph name={why === "taken" ? "play" : "again"} />
          </button>
        </div>
      </div>
    </dialog>
  );
}
