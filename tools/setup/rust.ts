/** Uses the machine's Rust, and installs what it lacks. */
import { existsSync, readFileSync } from "node:fs";
import { missingRustPart, rustInstallProblem, rustVersionProblem } from "./decisions";
import { apt, output, run, stop, which } from "./shell";

export const WASM_TARGET = "wasm32-unknown-unknown";

const SUBCOMMANDS = { rustfmt: "fmt", clippy: "clippy" };

function installRust(): void {
  const problem = rustInstallProblem(process.platform, Boolean(which("curl")));
  if (problem) stop(problem);
  console.log("Installing Rust with rustup");
  // Saved first, because a pipe into sh would hide a failed download.
  const installer = ".tools/rustup-init.sh";
  run("curl", ["--proto", "=https", "-sSf", "--create-dirs", "-o", installer, "https://sh.rustup.rs"]);
  run("sh", [installer, "-y", "--no-modify-path", "--profile", "minimal"]);
}

function addPart(kind: "target" | "component", name: string, isPresent: () => boolean): void {
  if (isPresent()) return;
  if (which("rustup")) run("rustup", [kind, "add", name]);
  if (!isPresent()) stop(missingRustPart(`the ${kind} ${name}`));
}

export function setUpRust(components: (keyof typeof SUBCOMMANDS)[] = []): void {
  if (process.platform === "linux" && !which("cc") && !apt(["build-essential"]))
    stop("Rust needs a C linker. Install gcc or clang, then run this again.");
  if (!which("cargo")) installRust();

  const least = /^rust-version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
  if (!least) throw new Error("Cargo.toml states no rust-version.");
  const problem = rustVersionProblem(output("rustc", ["--version"]), least, Boolean(which("rustup")));
  if (problem) stop(problem);

  const targetFolder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  addPart("target", WASM_TARGET, () => existsSync(targetFolder));
  for (const name of components)
    addPart("component", name, () => output("cargo", [SUBCOMMANDS[name], "--version"]) !== "");
}
