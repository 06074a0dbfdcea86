/** Where data is kept: the extension's storage, or IndexedDB on the static site. */
import * as idb from "idb-keyval";

interface Backend {
  get(name: string): Promise<unknown>;
  set(name: string, value: unknown): Promise<void>;
  remove(name: string): Promise<void>;
  all(): Promise<[string, unknown][]>;
  /** Hears the names of changed entries, from any tab. Returns a function that stops it. */
  watch(listener: (names: string[]) => void): () => void;
}

const extension = (): Backend => ({
  get: async (name) => (await chrome.storage.local.get(name))[name],
  set: (name, value) => chrome.storage.local.set({ [name]: value }),
  remove: (name) => chrome.storage.local.remove(name),
  all: async () => Object.entries(await chrome.storage.local.get(null)),
  watch(listener) {
    const event = chrome.storage.onChanged;
    const hear = (changes: object): void => listener(Object.keys(changes));
    event.addListener(hear);
    return () => chrome.runtime?.id && event.removeListener(hear);
  },
});

function web(): Backend {
  const table = idb.createStore("tilewise", "entries");
  const changes = new BroadcastChannel("tilewise");
  return {
    get: (name) => idb.get(name, table),
    set: (name, value) => idb.set(name, value, table).then(() => changes.postMessage(name)),
    remove: (name) => idb.del(name, table).then(() => changes.postMessage(name)),
    all: () => idb.entries<string, unknown>(table),
    watch(listener) {
      const channel = new BroadcastChannel("tilewise");
      channel.onmessage = ({ data }) => listener([data]);
      return () => channel.close();
    },
  };
}

export const backend: Backend = TARGET === "web" ? web() : extension();
