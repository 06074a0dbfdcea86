/** Running programs. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

process.env.PATH = [resolve("node_modules/.bin"), process.env.PATH, join(homedir(), ".cargo", "bin")].join(delimiter);

export function which(program: string): string | undefined {
  const names = process.platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  const paths = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(existsSync);
}

/** Prints the command and runs it. A failure ends the script with the same status. */
export function run(program: string, args: string[], env: Record<string, string> = {}): void {
  console.log(`\n> ${program} ${args.join(" ")}`);
  const { status, error } = spawnSync(program, args, {
    stdio: "inherit",
    env: { ...process.env, ...env },
    shell: which(program)?.endsWith(".cmd"),
  });
  if (status === 0) return;
  console.error(`${program} failed${error ? `: ${error.message}` : ""}`);
  process.exit(status ?? 1);
}

/** What a program prints; empty if it fails. */
export function output(program: string, args: string[]): string {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : "";
}
