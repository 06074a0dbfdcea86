/** Real windows on a display of their own, with the keys and the pointer that a browser's own parts listen to. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { which } from "../setup/shell";

export const SCREEN = { width: 1366, height: 768 };

export interface Display {
  /** The environment of a program that should appear on it. */
  env: NodeJS.ProcessEnv;
  /** Such as "Return" or "alt+shift+period". */
  key(...keys: string[]): void;
  move(x: number, y: number): void;
  click(x: number, y: number): void;
  /** Clicks, and gives the topmost window the keyboard, as a window manager would. */
  activate(x: number, y: number): void;
  close(): void;
}

export const hasWindowTools = (): boolean => process.platform === "linux" && Boolean(which("Xvfb") && which("xdotool"));

/** Takes the first free display, or the one that `XVFB_DISPLAY` names. */
export async function openDisplay(): Promise<Display> {
  const named = process.env.XVFB_DISPLAY ? [process.env.XVFB_DISPLAY] : [];
  const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`];
  const server = spawn("Xvfb", [...named, "-displayfd", "1", "-nolisten", "tcp", ...screen], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await Promise.race([once(server.stdout, "data"), once(server.stdout, "end")]);
  if (!number) throw new Error("Xvfb ended before it had a display.");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined };
  const xdotool = (...args: (string | number)[]): string =>
    execFileSync("xdotool", args.map(String), { env, encoding: "utf8" });
  const move = (x: number, y: number): void => void xdotool("mousemove", Math.round(x), Math.round(y));
  return {
    env,
    key: (...keys) => void xdotool("key", ...keys),
    move,
    click(x, y) {
      move(x, y);
      xdotool("click", 1);
    },
    activate(x, y) {
      move(x, y);
      const topmost = xdotool("search", "--onlyvisible", "--maxdepth", 1, "--name", ".").trim().split("\n").at(-1);
      xdotool("windowfocus", "--sync", topmost ?? "");
      xdotool("click", 1);
    },
    close: () => void server.kill(),
  };
}
