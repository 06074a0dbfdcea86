/** The Worker: runs the engine's jobs a slice at a time, so that a message is never long unread. */
import init, { Engine, type Job, readWordList } from "../../generated/engine";
import type { Ask, Progress, Task, Update } from "../../messaging/engine/messages";

/** The least time between two reports on one job, so that the panel does not flicker. */
const REPORT_MS = 150;

interface Running {
  ask: Ask;
  job?: Job;
  answered: boolean;
  reportedAt: number;
  unsent?: Progress["response"];
}

const running = new Map<string, Running>();
const chunks = new Map<string, Promise<string | undefined>>();
const ready = init({ module_or_path: "engine.wasm" }).then(() => new Engine());
let listsId: string | undefined;

const report = ({ channel, serial }: Ask, progress: Progress): void =>
  postMessage({ ...progress, channel, serial } satisfies Update);

function drop(channel: string): void {
  running.get(channel)?.job?.free();
  running.delete(channel);
}

/** Resolves to what went wrong, if anything. A failure is not remembered, so that Retry fetches again. */
function loadChunk(engine: Engine, name: string): Promise<string | undefined> {
  const fetchChunk = async (): Promise<string | undefined> => {
    const bytes = await fetch(`dictionaries/${name}.twd`)
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    return bytes ? engine.load(name, new Uint8Array(bytes)) : `The word list "${name}" could not be loaded.`;
  };
  const loading = chunks.get(name) ?? fetchChunk().finally(() => chunks.delete(name));
  chunks.set(name, loading);
  return loading;
}

async function begin(entry: Running, task: Task): Promise<void> {
  const engine = await ready;
  const { ask } = entry;
  const wanted = (): boolean => running.get(ask.channel) === entry;
  const finish = (result: Partial<Progress>): void => {
    if (wanted()) running.delete(ask.channel);
    report(ask, { progress: 1, done: true, ...result });
  };
  if ("file" in task) {
    const list = JSON.parse(readWordList(new Uint8Array(task.file)));
    return finish(list.error ? list : { list });
  }
  const json = JSON.stringify(task.request);
  while (wanted()) {
    if (listsId !== task.lists?.id) engine.setLists(task.lists?.answers ?? "", task.lists?.guesses ?? "");
    listsId = task.lists?.id;
    const [loading] = engine.missing(json);
    if (!loading) {
      entry.job = engine.start(json);
      return schedule();
    }
    // A slow download must not look like a dead worker.
    const say = (): void => report(ask, { progress: 0, done: false, loading });
    const heartbeat = setInterval(say, 1000);
    say();
    const message = await loadChunk(engine, loading).finally(() => clearInterval(heartbeat));
    if (message) return finish({ error: { code: "dictionary", message } });
  }
}

/** One slice of one job. Jobs take turns, and those with nothing to show yet go first. */
function turn(): void {
  const started = [...running.values()].filter((entry) => entry.job);
  const entry = started.find(({ answered }) => !answered) ?? started[0];
  if (!entry?.job) return;
  const step: Progress = JSON.parse(entry.job.step());
  const first = step.response && !entry.answered;
  entry.unsent = step.response ?? entry.unsent;
  if (step.done || first || performance.now() - entry.reportedAt > REPORT_MS) {
    report(entry.ask, step.error ? step : { ...step, response: entry.unsent });
    entry.unsent = undefined;
    entry.reportedAt = performance.now();
  }
  entry.answered ||= Boolean(first);
  if (step.done) entry.job.free();
  running.delete(entry.ask.channel);
  if (!step.done) running.set(entry.ask.channel, entry);
  schedule();
}

// A message to itself lets other messages in, without the delay of a timer.
const { port1, port2 } = new MessageChannel();
let scheduled = false;
function schedule(): void {
  if (!scheduled) port2.postMessage(null);
  scheduled = true;
}
port1.onmessage = () => {
  scheduled = false;
  turn();
};

// Any uncaught error, a panic included, reaches the runner, which replaces this worker.
self.onmessage = ({ data: ask }: MessageEvent<Ask>) => {
  drop(ask.channel);
  if (!ask.task) return;
  const entry: Running = { ask, answered: false, reportedAt: performance.now() };
  running.set(ask.channel, entry);
  begin(entry, ask.task).catch(reportError);
};
