/** The guesses that each strategy promises beside those that it takes, in each game. */
import { execFileSync } from "node:child_process";
import { STRATEGIES } from "../../extension/model/generated";
import { NATIVE, type Table } from "./measure";

/** The flags of `tilewise bench` for each game. */
const GAMES: Record<string, string> = {
  Wordle: "--games 400",
  "Wordle, hard": "--games 400 --mode hard",
  Quordle: "--games 100 --game quordle",
  Extreme: "--games 100 --game quordle --max-guesses 8",
  Sequence: "--games 100 --game quordle --sequence --max-guesses 9",
  Absurdle: "--game absurdle",
};
const SUMMARY = /promised (\S+) at the start, took (\S+); off by (\S+) over all turns; (\d+) lost after a sure win/;

export default async function (): Promise<void> {
  const table: Table = {};
  for (const [game, flags] of Object.entries(GAMES)) {
    for (const strategy of STRATEGIES) {
      const args = ["bench", "--effort", "quick", "--strategy", strategy, ...flags.split(" ")];
      const [, ...figures] = SUMMARY.exec(execFileSync(NATIVE, args, { encoding: "utf8" })) ?? [];
      const column = (index: number): number => Number(figures[index]);
      table[`${game}, ${strategy}`] = {
        promised: column(0),
        taken: column(1),
        "off, all turns": column(2),
        "lost after sure": column(3),
      };
    }
  }
  console.table(table);
}
