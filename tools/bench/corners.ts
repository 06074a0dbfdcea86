/** The requests that have been slow, natively; beside another build of the command, if one is given. */
import { existsSync, readFileSync } from "node:fs";
import { NATIVE, nativeEngine, type Programs, REFERENCE, rowsOf, type Table, timed } from "./measure";

const lines = (path: string): string[] => readFileSync(path, "utf8").trim().split("\n");
const PUZZLES_OF_2025 = 365;

type Engine = ReturnType<typeof nativeEngine>;

/** The share of real puzzles whose second guess in hard mode is proven at `deep`. */
async function provenInHardMode(engine: Engine, colourer: Engine): Promise<number> {
  const hard = { game: "wordle", mode: "hard", listLimit: 0 } as const;
  const guess = (await engine.ask(hard)).suggestions[0]?.word ?? "";
  const answers = lines(`${REFERENCE}/wordle-answers-to-2025.tsv`).slice(-PUZZLES_OF_2025);
  const proven = new Map<string, boolean>();
  let count = 0;
  for (const answer of answers.map((line) => /\b[a-z]{5}\b/.exec(line)?.[0] ?? "")) {
    const coloured = await colourer.ask({ ...hard, top: 0, rows: [{ guess, colours: [null] }], answers: [answer] });
    const row = `${guess}:${coloured.rows?.[0]?.colours[0]}`;
    if (!proven.has(row))
      proven.set(row, answer === guess || (await engine.ask({ ...hard, rows: rowsOf(row) })).proven);
    count += Number(proven.get(row));
  }
  return count / answers.length;
}

export default async function ({ baseline }: Programs): Promise<void> {
  if (!existsSync(REFERENCE)) return console.log("Skipped: ../shared/reference is not here.");
  const table: Table = {};
  const colourer = nativeEngine();
  for (const [name, program] of Object.entries({ now: NATIVE, ...(baseline && { baseline }) })) {
    const engine = nativeEngine([], program);
    const note = (measure: string, value: number): void => {
      table[measure] = { ...table[measure], [name]: Math.round(value) };
    };
    for (const [i, line] of lines(`${REFERENCE}/../cases/slow-requests.jsonl`).entries())
      note(`slow request ${i + 1}, ms`, (await timed(() => engine.ask(JSON.parse(line))))[0]);
    const advice = { game: "wordle", rows: rowsOf("tarse:-----"), listLimit: 0 } as const;
    await engine.ask(advice);
    note("rating a word after the advice, ms", (await timed(() => engine.ask({ ...advice, check: "doing" })))[0]);
    note("hard mode's second guess proven, %", 100 * (await provenInHardMode(engine, colourer)));
    engine.close();
  }
  colourer.close();
  console.table(table);
}
