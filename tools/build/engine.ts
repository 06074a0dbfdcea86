/** Compiles the engine to WebAssembly, with its JavaScript glue and TypeScript types. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setUpRust, WASM_TARGET } from "../setup/rust";
import { output, run } from "../setup/shell";

export const GENERATED = "extension/generated";

export function buildEngine(): void {
  setUpRust();
  // The paths in panic messages would differ between machines.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = JSON.stringify([`--remap-path-prefix=${cargoHome}=cargo`]);
  run("cargo", [
    "build",
    "--locked",
    "--release",
    "-p",
    "tilewise-wasm",
    "--target",
    WASM_TARGET,
    "--config",
    `target.${WASM_TARGET}.rustflags=${flags}`,
  ]);
  const target: string = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"])).target_directory;
  const compiled = join(target, WASM_TARGET, "release", "tilewise_wasm.wasm");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync("engine/core/src/lib.rs"))
    .digest("hex");
  const stamp = join(GENERATED, "hash");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  run("cargo", ["run", "--locked", "-p", "tilewise-bindgen", "--example", "bindgen", "--", compiled, GENERATED]);
  writeFileSync(stamp, hash);
}
