/** Proves the reference positions natively, in WASM and with the peer, one after another on one thread. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Mode, Response } from "../../extension/model/protocol";
import { scratchFolder } from "../setup/shell";
import { nativeEngine, type Question, rowsOf, timed, wasmEngine } from "./measure";

const REFERENCE = resolve("../shared/reference");
const ANSWERS = `${REFERENCE}/words/wordle-2021-answers.txt`;
const GUESSES = `${REFERENCE}/words/wordle-2021-guesses.txt`;
/** The peer is reported not to finish these within a minute. */
const HARDEST: [string, Mode][] = [
  ["music:-----", "normal"],
  ["epoxy:y----", "normal"],
  ["ouija:y----", "hard"],
];

/** Its time, less the set-up that it repeats at each start. */
function peerTimer(peer: string) {
  const cwd = scratchFolder();
  const start = (rows: string, mode: string) => {
    const position = rows.replaceAll("-", "b").replace(/[: ]/g, ".");
    return timed(
      () =>
        spawnSync(resolve(peer), ["-a", GUESSES, "-h", ANSWERS, ...(mode === "hard" ? ["-H"] : []), "-w", position], {
          cwd,
          encoding: "utf8",
        }).stdout,
    );
  };
  let setUp: number | undefined;
  return async (rows: string, mode: string, total: string) => {
    setUp ??= (await start("crane:gggg-", "normal"))[0];
    const [ms, output] = await start(rows, mode);
    assert.match(output, new RegExp(`\\b${total}\\b`), `the peer on ${rows}`);
    return Math.max(0, ms - setUp);
  };
}

export default async function ({ peer }: { peer?: string }): Promise<void> {
  if (!existsSync(REFERENCE)) return console.log("Skipped: ../shared/reference is not here.");
  const native = nativeEngine(["--answers", ANSWERS, "--guesses", GUESSES]);
  const { engine, megabytes } = wasmEngine();
  engine.setLists(readFileSync(ANSWERS, "utf8"), readFileSync(GUESSES, "utf8"));
  const timePeer = peer && peerTimer(peer);
  const totalOf = ({ suggestions, boards }: Response) =>
    Math.round(Number(suggestions[0]?.expectedGuesses) * Number(boards[0]?.remaining));
  const sums = { native: 0, wasm: 0, peer: 0, optimalAtDeep: 0 };
  const lines = readFileSync(`${REFERENCE}/wordle-optimal-positions.tsv`, "utf8").trim().split("\n").slice(1);
  for (const [rows = "", mode = "", , total = ""] of lines.map((line) => line.split("\t"))) {
    const request: Question = { game: "wordle", mode: mode as Mode, effort: "proof", rows: rowsOf(rows) };
    const [nativeMs, proof] = await timed(() => native.ask(request));
    const [wasmMs, same] = await timed(() => JSON.parse(engine.suggest(JSON.stringify(request))));
    assert.deepEqual([totalOf(proof), proof.proven, same], [Number(total), true, proof], rows);
    sums.native += nativeMs;
    sums.wasm += wasmMs;
    sums.peer += timePeer ? await timePeer(rows, mode, total) : 0;
    // A deep total is that of a way of playing that was found, so reaching the optimum shows that its word is optimal.
    sums.optimalAtDeep += Number(totalOf(await native.ask({ ...request, effort: "deep" })) === Number(total));
  }
  const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
  console.log(
    `${lines.length} positions: native ${seconds(sums.native)}; WASM ${seconds(sums.wasm)} (${(sums.wasm / sums.native).toFixed(2)} times native, ${megabytes()} MB)`,
  );
  console.log(
    peer ? `peer ${seconds(sums.peer)} (${(sums.peer / sums.native).toFixed(1)} times native)` : "No --peer was given.",
  );
  console.log(`deep is optimal in ${sums.optimalAtDeep}`);
  for (const [rows, mode] of HARDEST) {
    const [ms, proof] = await timed(() => native.ask({ game: "wordle", mode, effort: "proof", rows: rowsOf(rows) }));
    console.log(
      `${rows} ${mode}: ${proof.suggestions[0]?.word} ${totalOf(proof)} over ${proof.boards[0]?.remaining} answers in ${seconds(ms)}`,
    );
  }
  native.close();
}
