/** The page's end of the site's host: it starts the worker, talks to it, and starts it again if it dies. */
import { recall, remember } from "../../ui/store";
import type { Host, Sending, Socket, SocketListener } from "../host";
import { noteRequest } from "./backups";
import type { FromWorker, Stop, ToWorker } from "./messages";
import { status, waiting } from "./state";

const TRY_AGAIN = 1013;
/** A worker that dies more often than this within `CALM_MS` is left dead, and the screen says so. */
const RESTARTS = 3;
const CALM_MS = 60_000;
/** The tab that opened last writes its id under this key. */
const NEWEST = "tab";

export class SiteHost implements Host {
  private readonly tab = `${Date.now()}-${Math.random()}`;
  private worker: Worker | undefined;
  private unsent: { message: ToWorker; path: string }[] = [];
  private readonly answers = new Map<number, (answer: Response | null) => void>();
  private readonly sockets = new Map<number, SocketListener>();
  private readonly media = new Map<string, string | Promise<string>>();
  private lastId = 0;
  private deaths: number[] = [];

  constructor() {
    addEventListener("storage", () => this.superseded && this.stop("taken"));
    // Back from the browser's cache of left pages, this tab has missed all that happened meanwhile.
    addEventListener("pageshow", () => this.superseded && this.stop("taken"));
  }

  /** Takes over from any other tab, and reads what is stored. */
  start(): void {
    remember(NEWEST, this.tab);
    this.worker?.terminate();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker = worker;
    worker.onmessage = ({ data }) => worker === this.worker && this.hear(data, worker);
    // An error with no message is a script that could not be fetched.
    worker.onerror = ({ message }) =>
      worker === this.worker && this.stop(message ? "crashed" : "download", message);
    worker.postMessage({ type: "start", trial: recall("trial", {}) } satisfies ToWorker);
    status.value = { at: "starting", share: 0 };
  }

  /** It takes no notice of a time limit: the worker either answers or is known to have stopped. */
  async send(path: string, { method = "GET", headers = {}, body = "" }: Sending): Promise<Response> {
    const id = ++this.lastId;
    const answer = await new Promise<Response | null>((resolve) => {
      if (status.value.at === "stopped") return resolve(null);
      this.answers.set(id, resolve);
      const sent = body instanceof Blob ? body : new Blob([body]);
      this.post({ type: "request", id, method, path, headers: Object.entries(headers), body: sent }, path);
    });
    if (!answer) throw new Error("Python has stopped");
    if (answer.ok) noteRequest(method, path);
    if (answer.ok && (method === "DELETE" || /\/(restore|erase)$/.test(path))) this.forgetMedia();
    return answer;
  }

  openSocket(code: string, listener: SocketListener): Socket {
    const id = ++this.lastId;
    this.sockets.set(id, listener);
    this.post({ type: "open", id, code }, "socket");
    queueMicrotask(() =>
      status.value.at === "stopped" ? this.closed(id, TRY_AGAIN) : this.sockets.get(id)?.opened(),
    );
    return {
      send: (text) => {
        if (this.sockets.has(id)) this.post({ type: "text", id, text });
        return this.sockets.has(id);
      },
      close: () => {
        if (!this.sockets.delete(id)) return;
        this.setUnsent(this.unsent.filter(({ message }) => !("id" in message && message.id === id)));
        if (status.value.at === "ready") this.post({ type: "close", id });
      },
    };
  }

  mediaAddress(path: string): string | Promise<string> {
    const address = this.media.get(path) ?? this.readMedia(path);
    this.media.set(path, address);
    return address;
  }

  /** A medium that cannot be had gets an address that fails to load, as it does on a server. */
  private async readMedia(path: string): Promise<string> {
    const answer = await this.send(path, {}).catch(() => null);
    if (!answer?.ok) {
      this.media.delete(path);
      return "data:,";
    }
    const address = URL.createObjectURL(await answer.blob());
    this.media.set(path, address);
    return address;
  }

  private forgetMedia(): void {
    for (const address of this.media.values()) if (typeof address === "string") URL.revokeObjectURL(address);
    this.media.clear();
  }

  private get superseded(): boolean {
    return recall(NEWEST, this.tab) !== this.tab;
  }

  private post(message: ToWorker, path = ""): void {
    if (status.value.at === "ready") this.worker?.postMessage(message);
    else if (status.value.at === "starting") this.setUnsent([...this.unsent, { message, path }]);
  }

  private setUnsent(unsent: typeof this.unsent): void {
    this.unsent = unsent;
    waiting.value = unsent.map(({ path }) => path).filter(Boolean);
  }

  private hear(message: FromWorker, worker: Worker): void {
    if (message.type === "text") this.sockets.get(message.id)?.received(message.text);
    else if (message.type === "closed") this.closed(message.id, message.code);
    else if (message.type === "loading") status.value = { at: "starting", share: message.share };
    else if (message.type === "stopped") this.stop(message.why, message.detail);
    else if (message.type === "alive") {
      // Its last message, which says why it stopped, may still be on its way.
      const died = () => setTimeout(() => worker === this.worker && this.stop("crashed"), 250);
      void navigator.locks.request(message.lock, died);
    } else if (message.type === "ready") {
      status.value = { at: "ready" };
      for (const { message } of this.unsent) worker.postMessage(message);
      this.setUnsent([]);
    } else {
      const { id, body, headers, status: code } = message;
      const content = new Blob(body);
      this.answers.get(id)?.(new Response(content.size ? content : null, { status: code, headers }));
      this.answers.delete(id);
    }
  }

  private closed(id: number, code: number): void {
    const listener = this.sockets.get(id);
    if (!this.sockets.delete(id)) return;
    this.post({ type: "close", id });
    listener?.closed(code);
  }

  /** Whatever the worker had not yet saved, it had not yet shown, so a fresh one goes on from the same place. */
  private stop(why: Stop, detail = ""): void {
    this.worker?.terminate();
    this.worker = undefined;
    const reason = this.superseded ? "taken" : why;
    status.value = { at: "stopped", why: reason, detail };
    this.setUnsent([]);
    for (const resolve of this.answers.values()) resolve(null);
    this.answers.clear();
    for (const id of [...this.sockets.keys()]) this.closed(id, TRY_AGAIN);
    if (reason !== "crashed" && reason !== "behind") return;
    this.deaths = [...this.deaths.filter((at) => at > Date.now() - CALM_MS), Date.now()];
    if (this.deaths.length <= RESTARTS) this.start();
  }
}
