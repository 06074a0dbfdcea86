/** Starts Node's test runner. */
import { readdirSync } from "node:fs";
import { run, stop } from "../setup/shell";

export interface Selection {
  /** Such as "solver", for solver.test.js. None means all. */
  files?: string[];
  /** A regular expression that a test's name must match. */
  name?: string;
}

function filesIn(folder: string, wanted: string[] = []): string[] {
  const stemOf = (path: string): string => path.replace(/^.*[\\/]|\.test\.js$/g, "");
  const stems = readdirSync(folder)
    .filter((file) => file.endsWith(".test.js"))
    .map(stemOf);
  const unknown = wanted.find((file) => !stems.includes(stemOf(file)));
  if (unknown) stop(`${folder} has no "${unknown}". It has ${stems.join(", ")}.`);
  return (wanted.length ? wanted.map(stemOf) : stems).map((stem) => `${folder}/${stem}.test.js`);
}

function nodeTest(args: string[], name?: string, env?: Record<string, string>): void {
  const filter = name ? [`--test-name-pattern=${name}`] : [];
  run(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...filter, ...args], env);
}

export function runUnitTests({ files, name }: Selection = {}): void {
  nodeTest(filesIn("tests/unit", files), name);
}

export function runBrowserTests({ files, name }: Selection = {}): void {
  nodeTest(["--test-concurrency=1", ...filesIn("tests/browser", files)], name);
}
