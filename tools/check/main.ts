/** `npm test`: every check, the quick ones first. */
import { readdirSync } from "node:fs";
import { setUpBrowser, setUpRust } from "../setup/setup";
import { run } from "../setup/shell";

setUpRust(["rustfmt", "clippy"]);
await setUpBrowser("chrome");
await setUpBrowser("firefox");

run("cargo", ["fmt", "--all", "--check"]);
run("biome", ["ci", "--error-on-warnings"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run(process.execPath, ["--import", "tsx", "tools/build/package.ts"]);
run("tsc", []);
run("cargo", ["test", "--locked"]);

// The packages' tests rebuild dist, so they run alone.
const packages = "tests/browser/packages.test.js";
const all = readdirSync("tests/browser").map((name) => `tests/browser/${name}`);
const files = all.filter((file) => file !== packages);
const nodeTest = ["--import", "tsx", "--test", "--test-reporter=spec"];
run(process.execPath, [...nodeTest, packages]);
run(process.execPath, [...nodeTest, "--test-concurrency=2", ...files]);
