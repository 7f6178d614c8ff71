// Keeps one whole version of the site for offline use. A new one waits until the page says that it may take over.
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const files = self.__WB_MANIFEST;
const PICTURES = files.find(({ url }) => url.includes("/all-pictures-")).url;
let pictures;

precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });

registerRoute(/\/assets\/[^/]+\.svg$/, async ({ url, request }) => {
  pictures ??= matchPrecache(PICTURES).then((pack) => pack?.json() ?? {});
  const drawing = (await pictures)[url.pathname.split("/").at(-1)];
  return drawing ? new Response(drawing, { headers: { "Content-Type": "image/svg+xml" } }) : fetch(request);
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
