/** Fetches and starts Pyodide with Hayloft's code. It runs in the worker. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import { Stopped } from "./messages";

/** What scripts/build_site.py makes. */
type Part = "loader" | "module" | "machine" | "standard" | "libraries" | "hayloft" | "extras";
const FILES: Record<Part, { file: string; bytes: number }> = import.meta.env.PYTHON_FILES;
const AT_START = ["machine", "standard", "libraries", "hayloft"] as const;

const addressOf = (part: Part) => new URL(FILES[part].file, self.location.href).href;

function noDownload(error: unknown): never {
  throw new Stopped("download", error);
}

/** `arrived` hears the size of each piece. */
async function download(part: Part, arrived: (bytes: number) => void = () => {}): Promise<Blob> {
  const counter = new TransformStream<Uint8Array>({
    transform(piece, onward) {
      arrived(piece.length);
      onward.enqueue(piece);
    },
  });
  const answer = await fetch(addressOf(part)).catch(noDownload);
  const content = await new Response(answer.body?.pipeThrough(counter)).blob().catch(noDownload);
  if (!answer.ok || content.size !== FILES[part].bytes) noDownload(`${FILES[part].file}: ${answer.status}`);
  return content;
}

async function unpack(python: PyodideAPI, archive: Blob): Promise<void> {
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir });
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** `progress` hears the share that has been fetched. Throws `Stopped`. */
export async function startPython(progress: (share: number) => void): Promise<PyodideAPI> {
  const total = AT_START.reduce((sum, part) => sum + FILES[part].bytes, 0);
  let fetched = 0;
  const get = (part: Part) =>
    download(part, (bytes) => {
      fetched += bytes;
      progress(fetched / total);
    });
  const script = (part: Part) => import(/* @vite-ignore */ addressOf(part)).catch(noDownload);
  const inflate = (packed: Blob) =>
    new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const [loader, module, machine, standard, ...archives] = await Promise.all([
    script("loader"),
    script("module"),
    get("machine").then(inflate),
    get("standard"),
    get("libraries"),
    get("hayloft"),
  ]);
  if (!WebAssembly.validate(machine)) throw new Stopped("unfit");

  // Pyodide has no setting for the address of its WebAssembly, so its two requests are answered here.
  const realFetch = self.fetch;
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(machine, { headers: { "Content-Type": "application/wasm" } })
      : new Response(standard);
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: new URL(".", self.location.href).href,
    createPyodideModule: module.default,
    lockFileContents: JSON.stringify({ info: import.meta.env.PYODIDE_INFO, packages: {} }),
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  self.fetch = realFetch;
  for (const archive of archives) await unpack(python, archive);
  return python;
}

/** Adds the libraries that only grown-ups need: spreadsheets, text encodings and QR codes. */
export async function addExtras(python: PyodideAPI): Promise<void> {
  await unpack(python, await download("extras"));
}
