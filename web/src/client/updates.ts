import { reload } from "../ui/router";

/**
 * An update renames the page's files, so a page opened before it cannot load the rest of itself. It then
 * reloads, but only if the server has a newer page: a lost link must not cause a loop.
 */
export function reloadAfterUpdates(): void {
  addEventListener("vite:preloadError", async () => {
    const own = document.querySelector("script[type=module]")?.getAttribute("src");
    const answer = await fetch(import.meta.env.BASE_URL, { cache: "no-store" }).catch(() => null);
    if (own && answer?.ok && !(await answer.text()).includes(own)) reload();
  });
}
