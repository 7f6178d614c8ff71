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
          if (data.type !== "text") return;
          dispatchEvent(new MessageEvent("table", { data: data.text }));
          window.heardFromTable?.(data.text);
        }),
      );
    }
  };

  /** Gives the status and the text of the answer. */
  window.askHost = async (method, path, headers, body) => {
    const [worker, id] = [await ready, --lastId];
    const answer = await new Promise((done) => {
      const hear = ({ data }) => {
        if (data.type !== "answer" || data.id !== id) return;
        worker.removeEventListener("message", hear);
        done(data);
      };
      worker.addEventListener("message", hear);
      const sent = { method, path, headers: Object.entries(headers), body: new Blob([body]) };
      worker.postMessage({ type: "request", id, ...sent });
    });
    return [answer.status, await new Blob(answer.body).text()];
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
      files[name] = (files[name] ?? "") + Array.from(contents[at], (it) => it.toString(16).padStart(2, "0")).join("");
    }
    return files;
  };
})();
