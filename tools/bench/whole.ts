/** Proves the whole game, opener included, on every core; beside the peer's proof under SALET alone. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Response } from "../../extension/model/protocol";
import { NATIVE, type Programs, REFERENCE, seconds, timed } from "./measure";
import { peerTimer } from "./peer";

const LONGEST_MS = 20 * 60_000;
const GAMES = [
  { lists: "2021", answers: "answers", mode: "normal", optimum: 7920 },
  { lists: "2021", answers: "answers", mode: "hard", optimum: 8122 },
  { lists: "2023", answers: "likely", mode: "normal", optimum: 11_219 },
  { lists: "2023", answers: "likely", mode: "hard", optimum: 11_627 },
];

export default async function ({ peer }: Programs): Promise<void> {
  if (!existsSync(REFERENCE)) return console.log("Skipped: ../shared/reference is not here.");
  if (peer) console.log(`the peer, SALET alone: ${seconds(await peerTimer(peer)("salet", "normal", "7920"))}`);
  for (const { lists, answers, mode, optimum } of GAMES) {
    const file = (name: string): string => `${REFERENCE}/words/wordle-${lists}-${name}.txt`;
    const args = ["suggest", "--json", "--effort", "exhaustive", "--mode", mode];
    args.push("--answers", file(answers), "--guesses", file("guesses"));
    const [ms, { stdout, signal }] = await timed(() =>
      spawnSync(NATIVE, args, { encoding: "utf8", timeout: LONGEST_MS }),
    );
    if (signal) {
      console.log(`${lists}, ${mode}: not finished in ${seconds(ms)}`);
      continue;
    }
    const { proven, suggestions, boards }: Response = JSON.parse(stdout);
    const total = Math.round(Number(suggestions[0]?.expectedGuesses) * Number(boards[0]?.remaining));
    assert.deepEqual([proven, total], [true, optimum]);
    console.log(`${lists}, ${mode}: ${suggestions[0]?.word} ${total} in ${seconds(ms)}`);
  }
}
