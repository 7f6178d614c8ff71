/** The site as an app: its offline copy, its updates, its place on the home screen, and lasting storage. */
import { reload } from "../../ui/router";
import { Cell } from "../../ui/store";

const LOOK_FOR_UPDATES_MS = 3_600_000;

/** "impossible" is plain http, or a browser that forbids it. */
export const offlineCopy = new Cell<"coming" | "ready" | "failed" | "impossible">("coming");
/** A whole new version is waiting. */
export const update = new Cell<ServiceWorker | null>(null);
/** The browser has promised not to clear the store to make room. */
export const persistent = new Cell(false);
/** Shows the browser's own question about installing, where it has one. */
export const installer = new Cell<(() => void) | null>(null);

let asked = false;

export const isInstalled = () => matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

export function listenForInstaller(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installer.value = () => {
      installer.value = null;
      (event as Event & { prompt(): void }).prompt();
    };
  });
}

/** Firefox asks the user, so this is called when a grown-up is there, or where the site is installed. */
export async function askForLastingStorage(): Promise<void> {
  persistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Downloads the offline copy, and later every new version, in the background. */
export async function keepOfflineCopy(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) {
    offlineCopy.value = "impossible";
    return;
  }
  let controlled = !!workers.controller;
  if (controlled) offlineCopy.value = "ready";
  workers.addEventListener("controllerchange", () => {
    if (asked) reload();
    controlled = true;
    offlineCopy.value = "ready";
  });

  const look = async () => {
    try {
      const found = await workers.register("./service-worker.js");
      const follow = () => {
        update.value = found.active ? found.waiting : null;
        if (found.active?.state === "activated") offlineCopy.value = "ready";
        else if (!controlled)
          offlineCopy.value = found.installing || found.waiting || found.active ? "coming" : "failed";
        for (const each of [found.installing, found.waiting, found.active])
          if (each) each.onstatechange = follow;
      };
      found.onupdatefound = follow;
      follow();
      if (found.active) await found.update();
    } catch (error) {
      if (offlineCopy.value !== "ready")
        offlineCopy.value = (error as Error).name === "SecurityError" ? "impossible" : "failed";
    }
  };
  addEventListener("online", look);
  setInterval(look, LOOK_FOR_UPDATES_MS);
  await look();
}

/** Lets the waiting version take over, and then loads the page again from it. */
export function takeUpdate(): void {
  asked = true;
  update.value?.postMessage("take over");
}
