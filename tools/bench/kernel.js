/** The kernel beside its plain twin, and the length of a slice of search; both in WASM. */
import assert from "node:assert/strict";
import { median, rowsOf, timed, wasmEngine } from "./tools.js";

export default async function () {
  const { engine, megabytes } = wasmEngine();
  const table = [];
  for (const answers of [3000, 300, 50]) {
    const rank = (vector) => timed(() => engine.allBits('{"game": "wordle"}', answers, vector));
    const runs = [];
    for (let i = 0; i < 7; i++) runs.push([await rank(false), await rank(true)]);
    assert.deepEqual(runs[0][0][1], runs[0][1][1]);
    const [plain, kernel] = [0, 1].map((side) => median(runs.map((pair) => pair[side][0])));
    table.push({
      guesses: runs[0][0][1].length,
      answers,
      "plain ms": Math.round(plain),
      "kernel ms": +kernel.toFixed(1),
      ratio: +(plain / kernel).toFixed(1),
    });
  }
  console.table(table);

  const jobs = {};
  for (const [name, request] of Object.entries({
    "Wordle, 1,000+ answers": { game: "wordle", rows: rowsOf("fuzzy:-----") },
    "Wordle, hard": { game: "wordle", mode: "hard", rows: rowsOf("ghost:-----") },
    Quordle: { game: "quordle", rows: rowsOf("salet:--y--,-----,g---y,-y---") },
    "Absurdle, challenge": { game: "absurdle", target: "mummy" },
    "eight letters": { game: "wordle", length: 8 },
  })) {
    const job = engine.start(JSON.stringify({ ...request, listLimit: 24 }));
    const slices = [];
    for (let done = false; !done; ) {
      const [ms, step] = await timed(() => job.step());
      slices.push(ms);
      done = JSON.parse(step).done;
    }
    job.free();
    jobs[name] = {
      "deep ms": Math.round(slices.reduce((a, b) => a + b)),
      "longest slice ms": Math.round(Math.max(...slices)),
      "memory MB so far": megabytes(),
    };
  }
  console.table(jobs);
}
