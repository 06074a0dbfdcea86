/** Real browsers with the built extension, cut off from the network. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import puppeteer from "puppeteer-core";
import { setUpBrowser } from "../setup/browsers.ts";

export const BROWSERS = (process.env.BROWSERS ?? "chrome,firefox").split(",");
const FIREFOX_UUID = "0b7e5c1a-3f52-4c7d-9a10-5d2f8e6b4c33";
const { browser_specific_settings: settings } = JSON.parse(readFileSync("manifest.json", "utf8"));

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** Resolves to the first truthy result of `probe`. */
export async function until(probe, what = probe.toString(), timeout = Number(process.env.PATIENCE_MS ?? 30_000)) {
  for (const end = Date.now() + timeout; Date.now() < end; await sleep(20)) {
    const result = await probe();
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${typeof what === "function" ? await what() : what}`);
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tilewise-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function launchOptions(name, online, prefs) {
  if (name === "chrome") {
    const quiet = online ? [] : ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    return {
      pipe: true,
      enableExtensions: true,
      args: ["--disable-background-networking", ...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    };
  }
  // Every request that no test answers goes to a closed port on this machine.
  const proxy = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
  };
  const extension = {
    "extensions.webextensions.uuids": JSON.stringify({ [settings.gecko.id]: FIREFOX_UUID }),
    "extensions.webextOptionalPermissionPrompts": online,
  };
  return {
    args: ["--remote-allow-system-access"],
    extraPrefsFirefox: { ...(online ? {} : proxy), ...extension, ...prefs },
  };
}

export async function launch(
  name,
  { extension = `dist/${name}`, headless = true, online = false, userDataDir, prefs, args = [] } = {},
) {
  const options = launchOptions(name, online, prefs);
  const viewport = headless ? { width: 1280, height: 860 } : null;
  const browser = await puppeteer.launch({
    browser: name,
    executablePath: await setUpBrowser(name),
    headless,
    userDataDir,
    defaultViewport: viewport,
    ...options,
    args: [...options.args, ...args],
  });
  const id = await browser.installExtension(resolve(extension));
  const origin = name === "chrome" ? `chrome-extension://${id}` : `moz-extension://${FIREFOX_UUID}`;
  const isWelcome = (page) =>
    page.evaluate(() => location.pathname === "/welcome.html" && document.readyState === "complete").catch(() => false);
  const welcome = await until(async () => {
    for (const page of await browser.pages()) if (await isWelcome(page)) return page;
  }, "the welcome page");

  return {
    browser,
    id,
    origin,
    /** The welcome page stays open, as a place to call the extension's APIs from. */
    welcome,
    close: () => browser.close(),

    /** Serves `html` at `url`, or the result of calling it with each address, and refuses every other request. */
    async open(url, html, { viewport, headers } = {}) {
      const page = await browser.newPage();
      page.strayRequests = [];
      await page.setRequestInterception(true);
      page.on("request", (request) => {
        const body =
          typeof html === "function"
            ? html(request.url())
            : request.url().split("#")[0] === url.split("#")[0]
              ? html
              : undefined;
        if (body === undefined && !request.url().endsWith("/favicon.ico")) page.strayRequests.push(request.url());
        (body === undefined
          ? request.abort()
          : request.respond({ contentType: "text/html; charset=utf-8", headers, body })
        ).catch(() => {});
      });
      if (viewport) await page.setViewport(viewport);
      await page.goto(url);
      return page;
    },

    async openOwn(path, { viewport } = {}) {
      const page = await browser.newPage();
      if (viewport) await page.setViewport(viewport);
      // Firefox loads an extension's page without reporting the navigation.
      page.goto(`${origin}/${path}`, { timeout: name === "firefox" ? 1000 : 30_000 }).catch(() => {});
      await until(() => page.evaluate(() => document.querySelector("main") !== null).catch(() => false), path);
      return page;
    },

    /** Writes entries as the extension would. */
    store: (entries) =>
      welcome.evaluate(
        (all) =>
          chrome.storage.local.set(
            Object.fromEntries(Object.entries(all).map(([key, data]) => [key, { version: 1, data }])),
          ),
        entries,
      ),
    stored: () => welcome.evaluate(() => chrome.storage.local.get(null)),

    /** Closes the pages that a test opened, and forgets what it stored. */
    async reset() {
      for (const page of await browser.pages()) if (page !== welcome) await page.close();
      await welcome.evaluate(() => chrome.storage.local.clear());
    },
  };
}
