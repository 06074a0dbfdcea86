/** The Worker's life: it exists while anyone is linked, and a dead or stuck one loses every link. */
import type { Ask, Connect, Update } from "./messages";

/** A worker with work to do reports several times a second. */
const SILENCE_MS = 4000;
/** Until then it is being downloaded, perhaps over a slow line, and reports each part that arrives. */
const STARTING_SILENCE_MS = 60_000;

/** The Worker's own message while the engine downloads: the share that has arrived, or 0 if that is unknown. */
export interface Starting {
  downloaded: number;
  ready: boolean;
}

interface Client {
  receive(update: Update): void;
  lost(): void;
}

export function createRunner(onIdle?: () => void): Connect {
  const clients = new Map<string, Client>();
  /** The serial of each channel's unfinished task. */
  const pending = new Map<string, number>();
  let worker: Worker | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let ready = false;
  let links = 0;

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    ready = false;
    pending.clear();
    rearm();
  }

  function crashed(): void {
    const orphans = [...clients.values()];
    clients.clear();
    stop();
    for (const client of orphans) client.lost();
  }

  function rearm(): void {
    clearTimeout(watchdog);
    watchdog = pending.size ? setTimeout(crashed, ready ? SILENCE_MS : STARTING_SILENCE_MS) : undefined;
  }

  function deliver(update: Update): void {
    const [, id = "", channel = ""] = /^(\d+) (.*)$/s.exec(update.channel) ?? [];
    clients.get(id)?.receive({ ...update, channel });
  }

  function starting(news: Starting): void {
    ready = news.ready;
    rearm();
    if (ready) return;
    for (const [channel, serial] of pending)
      deliver({ channel, serial, progress: news.downloaded, done: false, loading: "engine" });
  }

  function start(): Worker {
    const started = new Worker("worker.js");
    started.onerror = (event) => {
      event.preventDefault();
      if (worker === started) crashed();
    };
    started.onmessage = ({ data }: MessageEvent<Update | Starting>) => {
      if ("ready" in data) return starting(data);
      if (data.done && pending.get(data.channel) === data.serial) pending.delete(data.channel);
      rearm();
      deliver(data);
    };
    return started;
  }

  return (receive, lost) => {
    const id = String(++links);
    clients.set(id, { receive, lost });
    worker ??= start();
    const post = (channel: string, ask: Ask): void => {
      if (ask.task) pending.set(channel, ask.serial);
      else pending.delete(channel);
      worker?.postMessage({ ...ask, channel });
      if (!watchdog || !pending.size) rearm();
    };
    return {
      send: (ask) => clients.has(id) && post(`${id} ${ask.channel}`, ask),
      close() {
        if (!clients.delete(id)) return;
        for (const channel of pending.keys()) if (channel.startsWith(`${id} `)) post(channel, { channel, serial: 0 });
        if (clients.size) return;
        stop();
        onIdle?.();
      },
    };
  };
}
