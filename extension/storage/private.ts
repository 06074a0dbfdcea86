/** Private windows, from which nothing is stored. */

/** Chrome runs a second background for its private windows, so there this holds in every part. */
export const isPrivate = TARGET !== "web" && chrome.extension?.inIncognitoContext === true;

export interface Backend {
  get(name: string): Promise<unknown>;
  /** Writes all the entries, or none. */
  set(entries: [string, unknown][]): Promise<void>;
  remove(names: string[]): Promise<void>;
  all(): Promise<[string, unknown][]>;
  /** Hears the names of changed entries, from any tab. Returns a function that stops it. */
  watch(listener: (names: string[]) => void): () => void;
}

/** Reads through to `stored`, and keeps every change in this page's memory. */
export function forgetful(stored: Backend): Backend {
  /** A removed entry is `undefined`. */
  const changed = new Map<string, unknown>();
  const listeners = new Set<(names: string[]) => void>();
  const set = async (entries: [string, unknown][]): Promise<void> => {
    for (const [name, value] of entries) changed.set(name, value);
    for (const listener of listeners) listener(entries.map(([name]) => name));
  };
  return {
    get: async (name) => (changed.has(name) ? changed.get(name) : stored.get(name)),
    set,
    remove: (names) => set(names.map((name) => [name, undefined])),
    all: async () => [...new Map([...(await stored.all()), ...changed])].filter(([, value]) => value !== undefined),
    watch(listener) {
      listeners.add(listener);
      const stop = stored.watch(listener);
      return () => {
        listeners.delete(listener);
        stop();
      };
    },
  };
}
