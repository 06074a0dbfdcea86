/** Uses the tools that the machine has, and installs those that it lacks. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from "@puppeteer/browsers";
import { output, run, which } from "./shell";

export const WASM_TARGET = "wasm32-unknown-unknown";
export type BrowserName = "chrome" | "firefox";

const isRoot = process.getuid?.() === 0;

/** Installs Debian packages, where that needs no password. */
function apt(packages: string[]): boolean {
  if (!isRoot || !which("apt-get")) return false;
  run("apt-get", ["update", "-qq"]);
  if (!packages.every((name) => /Candidate: (?!\(none\))/.test(output("apt-cache", ["policy", name])))) return false;
  run("apt-get", ["install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
  return true;
}

export function setUpRust(components: string[] = []): void {
  if (process.platform === "linux" && !which("cc") && !apt(["build-essential"]))
    throw new Error("Rust needs a C linker: install gcc or clang.");
  if (!which("cargo")) {
    if (process.platform === "win32") throw new Error("Install Rust from https://rustup.rs, then run this again.");
    console.log("Installing Rust with rustup");
    run("sh", [
      "-c",
      "curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --profile minimal",
    ]);
  }
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET])))
    run("rustup", ["target", "add", WASM_TARGET]);
  for (const component of components) {
    if (!output("cargo", [component.replace("rustfmt", "fmt"), "--version"]))
      run("rustup", ["component", "add", component]);
  }
}

const BROWSERS = {
  chrome: {
    variable: "CHROME_PATH",
    programs: ["chromium", "chromium-browser"],
    debian: "chromium",
    download: Browser.CHROME,
  },
  firefox: {
    variable: "FIREFOX_PATH",
    programs: ["firefox-esr", "firefox"],
    debian: "firefox-esr",
    download: Browser.FIREFOX,
  },
};

/** The path of a browser: from its variable, from PATH, from Debian, or downloaded into .tools. */
export async function setUpBrowser(name: BrowserName): Promise<string> {
  const { variable, programs, debian, download: browser } = BROWSERS[name];
  const onPath = (): string | undefined => programs.map(which).find(Boolean);
  const cacheDir = resolve(".tools/browsers");
  const downloaded = (await getInstalledBrowsers({ cacheDir })).find((installed) => installed.browser === browser);
  const found =
    process.env[variable] ??
    onPath() ??
    downloaded?.executablePath ??
    (apt([debian, "fonts-noto-color-emoji"]) ? onPath() : undefined);
  if (found) return found;
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error(`No ${name} was found. Set ${variable} to its path.`);
  console.log(`Downloading ${name} into .tools/browsers`);
  return (await install({ browser, cacheDir, buildId: await resolveBuildId(browser, platform, "stable") }))
    .executablePath;
}
