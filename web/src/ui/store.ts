import { useLayoutEffect, useReducer } from "preact/hooks";

/** Something that components can watch with `useChanges`. */
export class Watched {
  private listeners = new Set<() => void>();

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export class Cell<T> extends Watched {
  constructor(private held: T) {
    super();
  }

  get value(): T {
    return this.held;
  }

  set value(value: T) {
    this.held = value;
    this.changed();
  }
}

/** Draws the component again whenever `source` changes. */
export function useChanges<T extends Watched>(source: T): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.watch(redraw), [source]);
  return source;
}

function keptIn(storage: () => Storage) {
  const unsaved = new Map<string, string>();
  return {
    recall<T>(key: string, fallback: T): T {
      try {
        return JSON.parse(unsaved.get(key) ?? storage().getItem(`hayloft.${key}`) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    remember(key: string, value: unknown): void {
      try {
        storage().setItem(`hayloft.${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, JSON.stringify(value));
      }
    },
    /** Every key under which something is remembered. */
    rememberedKeys(): string[] {
      const keys = new Set(unsaved.keys());
      try {
        for (let index = 0; index < storage().length; index++) {
          const [, key] = /^hayloft\.(.*)/.exec(storage().key(index) ?? "") ?? [];
          if (key) keys.add(key);
        }
      } catch {}
      return [...keys];
    },
    forgetKey(key: string): void {
      unsaved.delete(key);
      try {
        storage().removeItem(`hayloft.${key}`);
      } catch {}
    },
  };
}

/** What this device remembers, by key. Where storage is blocked, it lasts until the page closes. */
export const { recall, remember, rememberedKeys, forgetKey } = keptIn(() => localStorage);

/** As `recall` and `remember`, but only until this tab or app is closed. */
export const thisTab = keptIn(() => sessionStorage);
