import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Engine, initSync } from "../../extension/generated/engine.js";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds, and the result. */
export async function timed(action) {
  const start = performance.now();
  const result = await action();
  return [performance.now() - start, result];
}

export const rowsOf = (notation) =>
  notation.split(" ").map((row) => ({ guess: row.split(":")[0], colours: row.split(":")[1].split(",") }));

/** The extension's own WASM file, under Node. */
export function wasmEngine() {
  const { memory } = initSync({ module: readFileSync("dist/chrome/engine.wasm") });
  const engine = new Engine();
  for (const name of ["games", "words-8"]) engine.load(name, readFileSync(`dictionaries/packed/${name}.twd`));
  return { engine, megabytes: () => Math.round(memory.buffer.byteLength / 1e6) };
}

export function nativeEngine(args = []) {
  const child = spawn("target/release/tilewise", ["serve", ...args], { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      return JSON.parse((await lines.next()).value);
    },
    /** The most memory that it has held, on Linux. */
    megabytes: () => Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1] / 1000),
    close: () => child.stdin.end(),
  };
}
