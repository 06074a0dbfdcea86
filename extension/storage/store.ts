/**
 * Stored data. Each entry is `{version, data}` under a name of its own, so that two tabs saving
 * different things cannot undo each other. What this build cannot read is copied aside first.
 */
import * as v from "valibot";
import { backend } from "./backend";

export const FORMAT_VERSION = 1;
export const ASIDE = "aside:";

export interface Key<T> {
  name: string;
  schema: v.GenericSchema<unknown, T>;
  fallback: T;
}

export const key = <T>(name: string, schema: v.GenericSchema<unknown, T>, fallback: NoInfer<T>): Key<T> => ({
  name,
  schema,
  fallback,
});

const listeners = new Set<(notice: string) => void>();

/** Hears what the player must be told about stored data. Returns a function that stops it. */
export function onNotice(listener: (notice: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows a failure, such as a write's, as a notice. */
export function notify(problem: unknown): void {
  for (const listener of listeners) listener(problem instanceof Error ? problem.message : String(problem));
}

/** A short name for some text (FNV-1a, 64 bits). */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  return hash.toString(36);
}

async function put(name: string, value: unknown): Promise<void> {
  try {
    await backend.set(name, value);
  } catch (cause) {
    const full = /quota/i.test(String(cause));
    const advice = "Tilewise's storage is full. Delete some games or word lists on the solver page.";
    throw new Error(`That could not be saved. ${full ? advice : String(cause)}`);
  }
}

/** The data of an entry, or nothing if it is absent or had to be kept aside. */
async function open<T>(name: string, schema: Key<T>["schema"], stored: unknown): Promise<{ data: T } | undefined> {
  if (stored === undefined) return undefined;
  const parsed = v.safeParse(v.object({ version: v.literal(FORMAT_VERSION), data: schema }), stored);
  if (parsed.success) return parsed.output as { data: T };
  const text = JSON.stringify(stored);
  const aside = `${ASIDE}${name}:${text.length}-${fingerprint(text.slice(0, 20_000))}`;
  if ((await backend.get(aside)) === undefined) await put(aside, stored);
  const newer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), stored);
  notify(
    `The saved "${name}" is ${newer ? "from a newer Tilewise" : "damaged"}. It is kept aside, under History on the solver page.`,
  );
  return undefined;
}

export async function read<T>({ name, schema, fallback }: Key<T>): Promise<T> {
  const entry = await open(name, schema, await backend.get(name)).catch(notify);
  return entry ? entry.data : fallback;
}

export async function write<T>({ name, schema }: Key<T>, data: T): Promise<void> {
  await open(name, schema, await backend.get(name));
  await put(name, { version: FORMAT_VERSION, data: v.parse(schema, data) });
}

/** Changes an entry under a lock. Locks belong to an origin, so game tabs ask the background to do this. */
export const update = async <T>(entry: Key<T>, change: (data: T) => T): Promise<void> =>
  await navigator.locks.request(entry.name, async () => write(entry, change(await read(entry))));

/** Every readable entry whose name starts with `prefix`. */
export async function readAll<T>(prefix: string, schema: Key<T>["schema"]): Promise<T[]> {
  const stored = (await backend.all()).filter(([name]) => name.startsWith(prefix));
  const entries = await Promise.all(stored.map(([name, value]) => open(name, schema, value).catch(notify)));
  return entries.flatMap((entry) => (entry ? [entry.data] : []));
}

export type Values<K> = { [N in keyof K]: K[N] extends Key<infer T> ? T : never };

/** Calls `listener` with the values of `keys` now, and whenever one changes. Returns a function that stops it. */
export function follow<K extends Record<string, Key<unknown>>>(
  keys: K,
  listener: (values: Values<K>) => void,
): () => void {
  let latest = 0;
  const refresh = async (): Promise<void> => {
    const turn = ++latest;
    const values = await Promise.all(Object.entries(keys).map(async ([name, entry]) => [name, await read(entry)]));
    if (turn === latest) listener(Object.fromEntries(values));
  };
  const stop = backend.watch(
    (names) => Object.values(keys).some(({ name }) => names.includes(name)) && refresh().catch(notify),
  );
  refresh().catch(notify);
  return () => {
    latest++;
    stop();
  };
}
