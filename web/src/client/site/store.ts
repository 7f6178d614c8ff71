/** The browser's lasting store: the data folder's files, cut into blocks, in IndexedDB. */
import { Stopped } from "./messages";

/** SQLite's page size, so that a move changes few blocks. */
export const BLOCK = 4096;
const [BLOCKS, ABOUT] = ["blocks", "about"];
const KEY = "folder";

interface About {
  /** Counts the saves. A save is refused unless it follows the one that this tab knows. */
  saves: number;
  /** Each file's length, by name. */
  sizes: Record<string, number>;
}

export interface Change {
  /** Every file that there is now. */
  sizes: Record<string, number>;
  blocks: [name: string, number: number, content: Uint8Array][];
}

const from = (name: string, first: number) => IDBKeyRange.bound([name, first], [name, Infinity]);

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function explained(error: unknown): Stopped {
  if (error instanceof Stopped) return error;
  return new Stopped((error as Error | null)?.name === "QuotaExceededError" ? "full" : "forbidden", error);
}

export class Store {
  private constructor(
    private readonly database: IDBDatabase,
    private about: About,
  ) {}

  /** Writes nothing, so a full store can still be read and backed up. Throws `Stopped`. */
  static async open(): Promise<{ store: Store; files: Map<string, Uint8Array> }> {
    try {
      const opening = indexedDB.open("hayloft", 1);
      opening.onupgradeneeded = () => {
        for (const name of [BLOCKS, ABOUT]) opening.result.createObjectStore(name);
      };
      const database = await result(opening);
      database.onversionchange = () => database.close();
      const reading = database.transaction([BLOCKS, ABOUT]);
      const about: About = (await result(reading.objectStore(ABOUT).get(KEY))) ?? { saves: 0, sizes: {} };
      const files = new Map<string, Uint8Array>();
      for (const [name, size] of Object.entries(about.sizes)) {
        const blocks: Uint8Array[] = await result(reading.objectStore(BLOCKS).getAll(from(name, 0)));
        const content = new Uint8Array(size);
        for (const [number, block] of blocks.entries()) content.set(block, number * BLOCK);
        files.set(name, content);
      }
      return { store: new Store(database, about), files };
    } catch (error) {
      throw explained(error);
    }
  }

  /** All or nothing. Throws `Stopped`. */
  async save({ sizes, blocks }: Change): Promise<void> {
    try {
      const writing = this.database.transaction([BLOCKS, ABOUT], "readwrite");
      const about = { saves: this.about.saves + 1, sizes };
      await new Promise((resolve, reject) => {
        writing.oncomplete = resolve;
        writing.onabort = () => reject(writing.error);
        const found = writing.objectStore(ABOUT).get(KEY);
        found.onsuccess = () => {
          try {
            if ((found.result?.saves ?? 0) !== this.about.saves) throw new Stopped("behind");
            const kept = writing.objectStore(BLOCKS);
            for (const [name, size] of Object.entries(this.about.sizes)) {
              const now = sizes[name] ?? 0;
              if (now < size) kept.delete(from(name, Math.ceil(now / BLOCK)));
            }
            for (const [name, number, content] of blocks) kept.put(content, [name, number]);
            writing.objectStore(ABOUT).put(about, KEY);
          } catch (error) {
            reject(error);
            writing.abort();
          }
        };
      });
      this.about = about;
    } catch (error) {
      throw explained(error);
    }
  }
}
