import lock from "~icons/fluent-emoji-flat/locked-with-key";
import { houseKey } from "../../client/key";
import { Icon } from "../../ui/art/Icon";
import { go, path } from "../../ui/router";
import { ON_SITE } from "../../ui/site";
import { useChanges } from "../../ui/store";
import { HomeKnob } from "../../ui/widgets/knobs";
import { Lazy } from "../../ui/widgets/Lazy";
import { Screen } from "../../ui/widgets/Screen";
import { TABS } from "./tabs";
import { t } from "./text";
import "./grown-ups.css";

/** The grown-ups' area: a bar of tabs above the one that the address names. */
export default function GrownUpsScreen() {
  const key = useChanges(houseKey).value;
  const shown = TABS.find(({ id }) => id === path.value.split("/")[2]) ?? TABS[0];
  return (
    <Screen class="house" title={t("title")}>
      <header class="house-top">
        <div class="house-name">
          <HomeKnob />
          <h1>{t("title")}</h1>
        </div>
        {key && (
          <nav class="house-tabs" aria-label={t("title")}>
            {TABS.map((tab) => (
              <button
                key={tab.id}
                type="button"
                data-testid={`tab-${tab.id}`}
                aria-current={tab === shown ? "page" : undefined}
                onClick={() => go(`/house/${tab.id}`)}
              >
                <Icon svg={tab.icon} />
                <span>{t(tab.id)}</span>
                <small aria-hidden="true">{t(`${tab.id}.short`)}</small>
              </button>
            ))}
          </nav>
        )}
      </header>
      <div class="house-body">
        {ON_SITE && <Lazy key="device" load={() => import("./device/DeviceBar")} />}
        {key ? <Lazy key={key} load={shown.load} /> : <Locked />}
      </div>
    </Screen>
  );
}

function Locked() {
  return (
    <section class="house-card house-locked" data-testid="locked">
      <Icon svg={lock} />
      <h2>{t("locked")}</h2>
      <p>{t("locked.here")}</p>
      <p>{t("locked.elsewhere")}</p>
      <code>hayloft key</code>
    </section>
  );
}
