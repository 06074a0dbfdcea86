import { until } from "./browser.js";
import { click } from "./panel.js";

/** A test cannot answer Chrome's permission prompt, so it gives the consent on the extensions page. Firefox's prompt is turned off. */
export async function consent(app, name, site) {
  if (name !== "chrome") return;
  const page = await app.browser.newPage();
  await page.goto("chrome://extensions");
  await page.evaluate((id, host) => chrome.developerPrivate.addHostPermission(id, host), app.id, `${site}/*`);
  await page.close();
}

/** Adds a site with the calls that the popup's button makes. */
export async function allowSite(app, name, site) {
  const origins = [`${site}/*`];
  if (!(await app.welcome.evaluate((wanted) => chrome.permissions.contains({ origins: wanted }), origins))) {
    await consent(app, name, site);
    await app.welcome.bringToFront();
    await app.welcome.evaluate(
      (wanted) => addEventListener("click", () => chrome.permissions.request({ origins: wanted }), { once: true }),
      origins,
    );
    await click(app.welcome, ".logo");
  }
  await app.welcome.evaluate((own) => chrome.runtime.sendMessage({ type: "own-site", site: own, wanted: true }), site);
  await until(() => app.welcome.evaluate(async () => (await chrome.scripting.getRegisteredContentScripts()).length));
}

/** Presses Chromium's toolbar button with `page` in front, closing any popup that is open. */
export async function openPopup(app, page) {
  const isPopup = (target) => target.url().endsWith("/popup.html");
  for (const old of app.browser.targets().filter(isPopup))
    await (await old.asPage()).evaluate(() => window.close()).catch(() => {});
  await until(() => !app.browser.targets().some(isPopup));
  await page.triggerExtensionAction((await app.browser.extensions()).get(app.id));
  return (await app.browser.waitForTarget(isPopup)).asPage();
}
