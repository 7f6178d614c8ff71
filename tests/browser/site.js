// Lets a test hear and ask the site's worker, as it could a server, and read the browser's store.
(() => {
  let ready;
  let lastId = 0;
  window.Worker = class extends Worker {
    constructor(...address) {
      super(...address);
      ready = new Promise((done) =>
        this.addEventListener("message", ({ data }) => {
          if (data.type === "ready") done(this);
          if (data.type !== "text" || data.id < 0) return;
          dispatchEvent(new MessageEvent("table", { data: data.text }));
          window.heardFromTable?.(data.text);
        }),
      );
    }
  };

  const DIGITS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
  const toHex = (bytes) => Array.from(bytes, (byte) => DIGITS[byte]).join("");
  const fromHex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

  /** Gives the status and the answer in hexadecimal. `body` is hexadecimal too, or bytes. */
  window.askHost = async (method, path, headers, body) => {
    const [worker, id] = [await ready, --lastId];
    const answer = await new Promise((done) => {
      const hear = ({ data }) => {
        if (data.type !== "answer" || data.id !== id) return;
        worker.removeEventListener("message", hear);
        done(data);
      };
      worker.addEventListener("message", hear);
      const content = new Blob([typeof body === "string" ? fromHex(body) : body]);
      const sent = { method, path, headers: Object.entries(headers), body: content };
      worker.postMessage({ type: "request", id, ...sent });
    });
    return [answer.status, toHex(new Uint8Array(await new Blob(answer.body).arrayBuffer()))];
  };

  /** Plays a table with no board until it has a result. Gives the time from each move to the next view. */
  window.playToTheEnd = async (code, token) => {
    const [worker, id, times] = [await ready, --lastId, []];
    const send = (message) => worker.postMessage({ type: "text", id, text: JSON.stringify(message) });
    let sentAt;
    await new Promise((done) => {
      const hear = ({ data }) => {
        const view = data.type === "text" && data.id === id && JSON.parse(data.text);
        if (view.type !== "view") return;
        if (sentAt) times.push(performance.now() - sentAt);
        const { prompt, legal, result } = view;
        sentAt = legal.length && performance.now();
        if (sentAt) send({ type: "move", prompt, move: legal[prompt % legal.length] });
        if (result) done(worker.removeEventListener("message", hear));
      };
      worker.addEventListener("message", hear);
      worker.postMessage({ type: "open", id, code });
      send({ type: "hello", token });
    });
    worker.postMessage({ type: "close", id });
    return times;
  };

  /** Every block in the store, joined by file, in hexadecimal. */
  window.storedFiles = async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("hayloft"));
    const blocks = database.transaction("blocks").objectStore("blocks");
    const [keys, contents] = await Promise.all([blocks.getAllKeys(), blocks.getAll()].map(result));
    database.close();
    const files = {};
    for (const [at, [name]] of keys.entries()) {
      files[name] = (files[name] ?? "") + toHex(contents[at]);
    }
    return files;
  };
})();
