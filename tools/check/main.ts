/** `npm test`: every check, the quick ones first. */
import { readFileSync } from "node:fs";
import { hasWindowTools } from "../demo/window";
import { BROWSERS, setUpBrowser } from "../setup/browsers";
import { lineEndingProblem } from "../setup/decisions";
import { setUpRust } from "../setup/rust";
import { apt, run, stop } from "../setup/shell";
import { runBrowserTests, runUnitTests } from "./node-tests";

const problem = lineEndingProblem(readFileSync("biome.json", "utf8"));
if (problem) stop(problem);
setUpRust(["rustfmt", "clippy"]);
for (const name of BROWSERS) await setUpBrowser(name);
// Where these cannot be installed, the tests of real windows say that they were skipped.
if (!hasWindowTools()) apt(["xvfb", "xdotool"]);

const EVERY_CRATE = ["--locked", "--workspace", "--all-features"];

run("cargo", ["fmt", "--all", "--check"]);
run("biome", ["ci", "--error-on-warnings"]);
run("cargo", ["clippy", ...EVERY_CRATE, "--all-targets", "--", "-D", "warnings"]);
run(process.execPath, ["--import", "tsx", "tools/build/package.ts"]);
run("tsc", []);
runUnitTests();
run("cargo", ["test", ...EVERY_CRATE]);
runBrowserTests();
