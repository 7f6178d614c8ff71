// The static site: the page, with Python in a worker. scripts/build_site.py runs this.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import page from "../vite.config.ts";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const OUT = inCheckout("build/site");
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; font-src 'self' data:; " +
  "object-src 'none'; base-uri 'none'; form-action 'none'";

const digest = (content, form) => createHash("sha256").update(content).digest(form);

/** A file whose name changes with its content, so that two versions never mix. */
function asset(path) {
  const [content, { name, ext }] = [readFileSync(inCheckout(path)), parse(path)];
  return { name, content, file: `${name}-${digest(content, "hex").slice(0, 10)}${ext}` };
}

const python = readdirSync(inCheckout("build/python")).map((file) => asset(`build/python/${file}`));
const check = asset("web/site/check-browser.js");
const icon = asset("web/site/icon-large.png");

function siteFiles() {
  return {
    name: "site-files",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace("/src/app/main.tsx", "/src/app/site/main.tsx"),
    },
    writeBundle() {
      mkdirSync(join(OUT, "assets"), { recursive: true });
      for (const { file, content } of [...python, check, icon])
        writeFileSync(join(OUT, "assets", file), content);
    },
  };
}

function siteHead() {
  const tags = [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    { tag: "meta", attrs: { name: "referrer", content: "no-referrer" } },
    { tag: "script", attrs: { defer: true, src: `./assets/${check.file}` } },
    { tag: "noscript", children: "Hayloft needs JavaScript.", injectTo: "body" },
  ];
  return { name: "site-head", transformIndexHtml: () => tags };
}

/** For offline use the pictures come as one file: one by one, they would take minutes. */
function packPictures(entries) {
  const isPicture = ({ url }) => /\.[0-9a-f]{8}\.svg$/.test(url);
  const urls = entries.filter(isPicture).map(({ url }) => url);
  const pack = JSON.stringify(
    Object.fromEntries(urls.sort().map((url) => [parse(url).base, readFileSync(join(OUT, url), "utf8")])),
  );
  const url = `assets/all-pictures-${digest(pack, "hex").slice(0, 10)}.json`;
  writeFileSync(join(OUT, url), pack);
  return { manifest: [...entries.filter((entry) => !isPicture(entry)), { url, revision: null, size: 0 }] };
}

/** A file that is cut short, or that belongs to another version, then fails the whole download. */
function addIntegrity(entries) {
  const integrity = (url) => `sha256-${digest(readFileSync(join(OUT, url)), "base64")}`;
  return { manifest: entries.map((entry) => ({ ...entry, integrity: integrity(entry.url) })) };
}

export default mergeConfig(page, {
  base: "./",
  define: {
    "import.meta.env.SITE": "true",
    "import.meta.env.PYODIDE_INFO": JSON.stringify(
      JSON.parse(readFileSync(inCheckout("web/node_modules/pyodide/pyodide-lock.json"))).info,
    ),
    "import.meta.env.PYTHON_FILES": JSON.stringify(
      Object.fromEntries(python.map(({ name, file, content }) => [name, { file, bytes: content.length }])),
    ),
  },
  build: { outDir: OUT },
  worker: { format: "es" },
  plugins: [
    siteFiles(),
    siteHead(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "site",
      filename: "service-worker.js",
      injectRegister: false,
      manifestFilename: "manifest.json",
      includeManifestIcons: false,
      manifest: {
        name: "Hayloft",
        short_name: "Hayloft",
        description: "Three farmyard board games for children",
        display: "standalone",
        theme_color: "#bfe6f7",
        background_color: "#bfe6f7",
        icons: [
          { src: "icon.png", sizes: "192x192", type: "image/png" },
          { src: `assets/${icon.file}`, sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["index.html", "icon.png", "assets/*"],
        globIgnores: ["assets/*.woff"],
        maximumFileSizeToCacheInBytes: 20_000_000,
        manifestTransforms: [packPictures, addIntegrity],
      },
    }),
  ],
});
