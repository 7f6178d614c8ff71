/** The site's host. It runs `hayloft.server.site`, and stores what that writes before it passes anything on. */
import type { PyodideAPI } from "pyodide";
import type { PyBuffer, PyProxy } from "pyodide/ffi";
import { FOLDER, Folder } from "./folder";
import { type Asked, type FromWorker, Stopped, type ToWorker, type Trial } from "./messages";
import { Outbox } from "./outbox";
import { addExtras, startPython } from "./python";
import { Store } from "./store";

/** A request's body goes to Python in pieces of this size. */
const PIECE = 1 << 20;
/** The addresses whose Python may import the late libraries. */
const NEEDS_EXTRAS = /^\/api\/(house|homework)\b/;
const NO_CONTENT = new Uint8Array();

function post(message: FromWorker): void {
  self.postMessage(message, { transfer: message.type === "answer" ? message.body : [] });
}

function stop(error: unknown): void {
  const stopped = error instanceof Stopped ? error : new Stopped("crashed", error);
  post({ type: "stopped", why: stopped.why, detail: stopped.message });
  self.close();
}

class Host {
  private readonly site: PyProxy;
  private readonly outbox: Outbox;
  private readonly sockets = new Map<number, PyProxy>();
  private extras: Promise<void> | undefined;

  constructor(
    private readonly python: PyodideAPI,
    { store, files }: Awaited<ReturnType<typeof Store.open>>,
    { seed, pace = 1, patience = 1 }: Trial,
  ) {
    const folder = new Folder(python.FS, files, () => this.outbox.afterSaving());
    this.outbox = new Outbox(
      () => folder.takeChange(),
      (change) => store.save(change),
      stop,
    );
    const saved = () => new Promise<void>((resolve) => this.outbox.afterSaving(resolve));
    const { Site } = python.pyimport("hayloft.server.site");
    try {
      this.site = Site(FOLDER, saved, seed, pace, patience);
    } catch (error) {
      const said = /StorageError: (.*)\s*$/.exec(String(error));
      throw said ? new Stopped("database", said[1]) : error;
    }
  }

  hear(message: Exclude<ToWorker, { type: "start" }>): void {
    const { id } = message;
    if (message.type === "request") this.answer(message).catch(stop);
    else if (message.type === "text") this.sockets.get(id)?.receive(message.text);
    else if (message.type === "close") this.close(id);
    else {
      const send = (text: string) => this.tell({ type: "text", id, text });
      const closed = (code: number) => this.tell({ type: "closed", id, code });
      this.sockets.set(id, this.site.connect(message.code, send, closed));
    }
  }

  private close(id: number): void {
    this.sockets.get(id)?.close();
    this.sockets.get(id)?.destroy();
    this.sockets.delete(id);
  }

  private tell(message: FromWorker): void {
    this.outbox.afterSaving(() => post(message));
  }

  private async answer({ id, method, path, headers, body }: Asked): Promise<void> {
    if (NEEDS_EXTRAS.test(path)) {
      this.extras ??= addExtras(this.python);
      await this.extras;
    }
    let taken = 0;
    const read = async () => {
      taken += PIECE;
      // A file that can no longer be read ends early, and Python refuses what it has got.
      const piece = body.slice(taken - PIECE, taken);
      return piece.size ? piece.arrayBuffer().catch(() => NO_CONTENT) : NO_CONTENT;
    };
    const pieces: ArrayBuffer[] = [];
    const write = (piece: PyBuffer) => void pieces.push(piece.toJs().buffer);
    const answering = this.site.request(method, path, headers, read, write);
    try {
      const head: PyProxy = await answering;
      const [status, answered] = head.toJs();
      head.destroy();
      this.tell({ type: "answer", id, status, headers: answered, body: pieces });
    } catch (error) {
      if (!(error instanceof this.python.ffi.PythonError) || error.type === "MemoryError") throw error;
      console.error(error);
      this.tell({ type: "answer", id, status: 500, headers: [], body: [] });
    }
  }
}

/** The page learns from this lock that the browser has ended the worker. Plain http has no locks. */
function holdLock(): void {
  const lock = `hayloft-${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => post({ type: "alive", lock }))).catch(() => {}); // where storage is forbidden, locks are too
}

async function start(trial: Trial): Promise<Host> {
  holdLock();
  const [python, stored] = await Promise.all([
    startPython((share) => post({ type: "loading", share })),
    Store.open(),
  ]);
  const host = new Host(python, stored, trial);
  post({ type: "ready" });
  return host;
}

let host: Host | undefined;
self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== "start") host?.hear(data);
  else start(data.trial).then((started) => (host = started), stop);
};
self.addEventListener("error", (event) => stop(event.error));
self.addEventListener("unhandledrejection", (event) => stop(event.reason));
