/** Which build this is; the bundler drops the code of the others. */
declare const TARGET: "chrome" | "firefox" | "web";

/** The files of the static site, and a hash of them. Defined for its service worker alone. */
declare const SITE: { files: string[]; hash: string };

/** Firefox's own namespace, for the one API that `chrome` lacks there. */
declare const browser: { sidebarAction?: { open(): Promise<void> } };

declare module "*.css" {
  const text: string;
  export default text;
}
