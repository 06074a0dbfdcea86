/** `npm test`: every check, the quick ones first. */
import { readdirSync } from "node:fs";
import { setUpBrowser, setUpRust } from "./setup";
import { run } from "./shell";

setUpRust(["rustfmt", "clippy"]);
await setUpBrowser("chrome");
await setUpBrowser("firefox");

run("cargo", ["fmt", "--all", "--check"]);
run("biome", ["ci", "--error-on-warnings"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run(process.execPath, ["--import", "tsx", "scripts/package.ts"]);
run("tsc", []);
run("cargo", ["test", "--locked"]);

// The packages' tests rebuild dist, so they run alone.
const files = readdirSync("tests/browser").map((name) => `tests/browser/${name}`);
const nodeTest = ["--import", "tsx", "--test", "--test-reporter=spec"];
run(process.execPath, [...nodeTest, "tests/packages.test.js"]);
run(process.execPath, [...nodeTest, "--test-concurrency=2", ...files]);
