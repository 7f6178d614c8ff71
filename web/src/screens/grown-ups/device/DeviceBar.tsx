import { useEffect, useState } from "preact/hooks";
import { backupIsDue, backups } from "../../../client/site/backups";
import { askForLastingStorage, isInstalled, offlineCopy } from "../../../client/site/offline";
import { go, path } from "../../../ui/router";
import { useChanges } from "../../../ui/store";
import { DeviceSheet, isApple } from "./DeviceSheet";
import { t } from "./text";
import "./device.css";

/** On the site, above every tab: whether it works offline, and what could cost the teacher her work. */
export default function DeviceBar() {
  const [open, setOpen] = useState(false);
  const copy = useChanges(offlineCopy).value;
  const due = backupIsDue(useChanges(backups).value);
  const [tab, activity] = path.value.split("/").slice(2);
  const warns = tab === "class" && !activity && !isInstalled();
  useEffect(() => void askForLastingStorage(), []);
  const show = () => setOpen(true);
  return (
    <div class="device-bar">
      <div class="device-line">
        <span role="status" data-testid="offline-copy" data-copy={copy}>
          {t(`copy.${copy}`)}
        </span>
        <button type="button" class="house-button" data-testid="device" aria-haspopup="dialog" onClick={show}>
          {t("device")}
        </button>
      </div>
      {warns && (
        <div class="device-line device-warning" data-testid="install-first">
          <span>
            <b>{t("first")}</b> {t(isApple() ? "first.apple" : "first.other")}
          </span>
          <button type="button" class="house-button" aria-haspopup="dialog" onClick={show}>
            {t("how")}
          </button>
        </div>
      )}
      {due && tab !== "backup" && !warns && (
        <div class="device-line device-warning" data-testid="backup-due">
          <span>{t("due")}</span>
          <button type="button" class="house-button" onClick={() => go("/house/backup")}>
            {t("due.do")}
          </button>
        </div>
      )}
      {open && <DeviceSheet onClose={() => setOpen(false)} />}
    </div>
  );
}
