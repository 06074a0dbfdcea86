/** The Worker's life: it exists while anyone is linked, and a dead or stuck one loses every link. */
import type { Ask, Connect, Update } from "./messages";

/** A worker with work to do reports several times a second. */
const SILENCE_MS = 4000;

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
  let links = 0;

  function stop(): void {
    worker?.terminate();
    worker = undefined;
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
    watchdog = pending.size ? setTimeout(crashed, SILENCE_MS) : undefined;
  }

  function start(): Worker {
    const started = new Worker("worker.js");
    started.onerror = (event) => {
      event.preventDefault();
      if (worker === started) crashed();
    };
    started.onmessage = ({ data }: MessageEvent<Update>) => {
      if (data.done && pending.get(data.channel) === data.serial) pending.delete(data.channel);
      rearm();
      const [, id = "", channel = ""] = /^(\d+) (.*)$/s.exec(data.channel) ?? [];
      clients.get(id)?.receive({ ...data, channel });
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
