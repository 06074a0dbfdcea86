/** Adds a site of the player's own, and opens the popup that does so. */
import type { Page, Target } from "puppeteer-core";
import type { App } from "./browser";
import { click } from "./panel";
import { until } from "./wait";

interface ExtensionsPageApi {
  developerPrivate: { addHostPermission(id: string, host: string): Promise<void> };
}

/** A driver cannot answer Chrome's permission prompt, so it consents on the extensions page. Firefox's prompt is turned off. */
export async function consent(app: App, site: string): Promise<void> {
  if (app.name !== "chrome") return;
  const page = await app.browser.newPage();
  await page.goto("chrome://extensions");
  await page.evaluate(
    (id, host) => (chrome as unknown as ExtensionsPageApi).developerPrivate.addHostPermission(id, host),
    app.id,
    `${site}/*`,
  );
  await page.close();
}

/** Has the browser give the extension access to a site. */
export async function grantSite(app: App, site: string): Promise<void> {
  const wanted = { origins: [`${site}/*`] };
  const permitted = () => app.welcome.evaluate((access) => chrome.permissions.contains(access), wanted);
  if (!(await permitted())) {
    await consent(app, site);
    await app.welcome.bringToFront();
    await app.welcome.evaluate(
      (access) => addEventListener("click", () => chrome.permissions.request(access), { once: true }),
      wanted,
    );
    await click(app.welcome, ".logo");
    await until(permitted, `access to ${site}`);
  }
}

/** Adds a site with the calls that the popup's button makes. */
export async function allowSite(app: App, site: string): Promise<void> {
  await grantSite(app, site);
  await app.welcome.evaluate((own) => chrome.runtime.sendMessage({ type: "own-site", site: own, wanted: true }), site);
  // The new permission makes the background register its script a second time.
  await app.settle();
}

/** Presses Chromium's toolbar button with `page` in front, closing any popup that is open. */
export async function openPopup(app: App, page: Page): Promise<Page> {
  const isPopup = (target: Target): boolean => target.url().endsWith("/popup.html");
  for (const old of app.browser.targets().filter(isPopup)) {
    // It may be closing by itself.
    await old
      .asPage()
      .then((popup) => popup.evaluate(() => window.close()))
      .catch(() => {});
  }
  await until(() => !app.browser.targets().some(isPopup), "the popup to close");
  const extension = (await app.browser.extensions()).get(app.id);
  if (!extension) throw new Error("Tilewise is not installed.");
  await page.triggerExtensionAction(extension);
  const popup = await (await app.browser.waitForTarget(isPopup)).asPage();
  // Its first, empty document is replaced while it loads.
  await until(() => popup.evaluate(() => document.querySelector("main") !== null).catch(() => false), "the popup");
  return popup;
}
