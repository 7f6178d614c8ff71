/** The site's entry. The laptop's is `../main.tsx`. */
import { render } from "preact";
import "../../ui/base.css";
import { setHost } from "../../client/host";
import { SiteHost } from "../../client/site/host";
import {
  askForLastingStorage,
  isInstalled,
  keepOfflineCopy,
  listenForInstaller,
  takeUpdate,
  update,
} from "../../client/site/offline";
import { status } from "../../client/site/state";
import { reloadAfterUpdates } from "../../client/updates";
import { path } from "../../ui/router";
import { startSound } from "../../ui/sound";
import { App } from "../App";
import { Curtain } from "./Curtain";

/** The home screen is between games. A tab that another has taken over from must not end that one's game. */
function updateAtHome(): void {
  const free = status.value.at !== "stopped" || status.value.why !== "taken";
  if (update.value && free && path.value === "/" && !document.querySelector("dialog[open]")) takeUpdate();
}

function run(): void {
  const host = new SiteHost();
  setHost(host);
  host.start();
  listenForInstaller();
  reloadAfterUpdates();
  startSound();
  render(
    <>
      <App />
      <Curtain restart={() => host.start()} />
    </>,
    document.getElementById("app") as HTMLElement,
  );
  // Python's download goes first. The offline copy then finds those files in the browser's cache.
  const stop = status.watch(() => {
    if (status.value.at === "starting") return;
    stop();
    void keepOfflineCopy();
    if (isInstalled()) void askForLastingStorage();
  });
  update.watch(updateAtHome);
  path.watch(updateAtHome);
}

if (!document.getElementById("unfit")) run();
