/** Python's data folder, which is in memory. It notes the blocks that are written, so that only those are saved. */
import type { PyodideAPI } from "pyodide";
import { BLOCK, type Change } from "./store";

export const FOLDER = "/data";
const DATABASE = "hayloft.sqlite3";

type Write = (stream: unknown, data: unknown, offset: number, length: number, at: number) => number;
/** A file of Emscripten's file system. Its driver's functions are in `stream_ops`. */
interface Node {
  stream_ops: { write: Write };
}
interface Known {
  node: Node;
  size: number;
  written: Set<number>;
}

export class Folder {
  private known = new Map<string, Known>();

  /** `onWrite` is called in the middle of a commit, so it must only make plans. */
  constructor(
    private readonly files: PyodideAPI["FS"],
    stored: Map<string, Uint8Array>,
    private readonly onWrite: () => void,
  ) {
    files.mkdir(FOLDER);
    // A file must be watched before it is opened, so the database is made here if it is new.
    for (const [name, content] of new Map([[DATABASE, new Uint8Array()], ...stored])) {
      files.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
      this.watch(name, content.length);
    }
  }

  /** What has changed since the last call, if anything. Drafts, which are in sub-folders, are never saved. */
  takeChange(): Change | null {
    const names: string[] = this.files.readdir(FOLDER).filter((name: string) => name.endsWith(".sqlite3"));
    const change: Change = { sizes: {}, blocks: [] };
    let resized = false;
    for (const name of this.known.keys())
      resized = (!names.includes(name) && this.known.delete(name)) || resized;
    for (const name of names) {
      const { size } = this.files.stat(`${FOLDER}/${name}`);
      let file = this.known.get(name);
      if (file?.node !== this.node(name)) file = this.watch(name, 0);
      if (file.size !== size) {
        resized = true;
        mark(file.written, Math.min(file.size, size - 1), size);
      }
      file.size = change.sizes[name] = size;
      if (file.written.size) this.read(name, file, change);
    }
    return resized || change.blocks.length ? change : null;
  }

  private read(name: string, { size, written }: Known, change: Change): void {
    const stream = this.files.open(`${FOLDER}/${name}`, "r");
    for (const number of written) {
      const content = new Uint8Array(Math.max(0, Math.min(BLOCK, size - number * BLOCK)));
      if (!content.length) continue;
      this.files.read(stream, content, 0, content.length, number * BLOCK);
      change.blocks.push([name, number, content]);
    }
    this.files.close(stream);
    written.clear();
  }

  private node(name: string): Node {
    return this.files.lookupPath(`${FOLDER}/${name}`, {}).node as unknown as Node;
  }

  private watch(name: string, size: number): Known {
    const file = { node: this.node(name), size, written: new Set<number>() };
    const driver = file.node.stream_ops;
    const write: Write = (stream, data, offset, length, at) => {
      mark(file.written, at, at + length);
      this.onWrite();
      return driver.write(stream, data, offset, length, at);
    };
    file.node.stream_ops = { ...driver, write };
    this.known.set(name, file);
    return file;
  }
}

function mark(blocks: Set<number>, start: number, end: number): void {
  for (let number = Math.max(0, Math.floor(start / BLOCK)); number * BLOCK < end; number++)
    blocks.add(number);
}
