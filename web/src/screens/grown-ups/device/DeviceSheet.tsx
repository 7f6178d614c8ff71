import { useState } from "preact/hooks";
import { backups } from "../../../client/site/backups";
import { installer, isInstalled, offlineCopy, persistent, update } from "../../../client/site/offline";
import { language } from "../../../ui/language";
import { useChanges } from "../../../ui/store";
import { Sheet } from "../../../ui/widgets/Sheet";
import { PIN, pin, setPin } from "../../gate/latch";
import { t } from "./text";

/** An iPad calls itself a Mac. */
export const isApple = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** Offline use, installing, where the data is, and the PIN. */
export function DeviceSheet({ onClose }: { onClose(): void }) {
  const copy = useChanges(offlineCopy).value;
  const { last } = useChanges(backups).value;
  return (
    <Sheet title={t("device")} onClose={onClose}>
      <div class="device-sheet">
        <h3>{t(`copy.${copy}`)}</h3>
        <p>
          {t(`copy.${copy}.why`)} {useChanges(update).value && t("update")}
        </p>
        <h3>{t("install")}</h3>
        <Install />
        <h3>{t("data")}</h3>
        <p>
          {t("data.where")}{" "}
          <span data-testid="persistent">
            {t(useChanges(persistent).value ? "data.kept" : "data.unsure")}
          </span>{" "}
          {last
            ? t("data.backup", {
                date: new Date(last).toLocaleDateString(language.value, { dateStyle: "long" }),
              })
            : t("data.noBackup")}
        </p>
        <h3>{t("pin")}</h3>
        <Pin />
        <h3>{t("others")}</h3>
        <p data-testid="other-devices">{t("others.how")}</p>
      </div>
    </Sheet>
  );
}

function Install() {
  const install = useChanges(installer).value;
  if (isInstalled()) return <p>{t("install.done")}</p>;
  if (install)
    return (
      <button type="button" class="house-button" data-testid="install" onClick={install}>
        {t("install.do")}
      </button>
    );
  if (!isApple()) return <p>{t("install.menu")}</p>;
  return (
    <>
      <ol data-testid="install-steps">
        <li>
          {t("install.share")}{" "}
          <svg class="device-share" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 9H5v12h14V9h-3M12 15V2M8.5 5.5 12 2l3.5 3.5" />
          </svg>
        </li>
        <li>{t("install.add")}</li>
        <li>{t("install.open")}</li>
      </ol>
      <p>{t("install.empty")}</p>
    </>
  );
}

function Pin() {
  const [isSet, setIsSet] = useState(() => pin() !== null);
  const [typed, setTyped] = useState("");
  const change = (digits: string | null) => {
    setPin(digits);
    setIsSet(digits !== null);
    setTyped("");
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (PIN.test(typed)) change(typed);
  };
  return (
    <>
      <p role="status">{t(isSet ? "pin.on" : "pin.off")}</p>
      {isSet ? (
        <button type="button" class="house-button" data-testid="pin-remove" onClick={() => change(null)}>
          {t("pin.remove")}
        </button>
      ) : (
        <form class="house-actions" onSubmit={submit}>
          <input
            data-testid="pin-new"
            aria-label={t("pin.new")}
            placeholder={t("pin.new")}
            inputMode="numeric"
            autocomplete="off"
            maxLength={8}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value.trim())}
          />
          <button type="submit" class="house-button" data-testid="pin-set" disabled={!PIN.test(typed)}>
            {t("pin.set")}
          </button>
        </form>
      )}
    </>
  );
}
