/** `npm run bench -- [kernel] [proof] [browser] [scaling] [--peer PROGRAM]`. docs/benchmarks.md explains each. */
import { parseArgs } from "node:util";
import { build } from "../build/bundle.ts";
import { run } from "../setup/shell.ts";

const PARTS = ["kernel", "proof", "browser", "scaling"];
const { values, positionals } = parseArgs({ allowPositionals: true, options: { peer: { type: "string" } } });
const unknown = positionals.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`"${unknown}" is not one of ${PARTS.join(", ")}`);

await build();
run("cargo", ["build", "--locked", "--release"]);
for (const part of positionals.length ? positionals : PARTS) {
  console.log(`\n== ${part}`);
  await (await import(`./${part}.js`)).default(values);
}
