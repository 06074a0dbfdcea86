import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../../tools/demo/browser.js";
import { relativePage } from "../../tools/demo/games/relatives.js";
import { WORDLE_URL, wordlePage } from "../../tools/demo/games/wordle.js";
import { consent, openPopup } from "../../tools/demo/own-site.js";
import { adviceAfter, click, readPanel } from "../../tools/demo/panel.js";
import { shows } from "../../tools/demo/solver.js";
import { inEachBrowser } from "../support/suite.js";

const SITE = "https://words.example";

// Only Chromium's driver can press a toolbar button, which is what tells the popup the tab's address.
inEachBrowser(
  "The popup",
  (app) => {
    test("adds the active site, explains a withdrawn permission, and opens the solver", async () => {
      await consent(app, "chrome", SITE);
      const page = await app.open(`${SITE}/`, relativePage({ kind: "table", answers: ["react"] }));
      await click(await openPopup(app, page), "Use Tilewise on this site");
      await adviceAfter(page, 0);
      await app.welcome.evaluate((site) => chrome.permissions.remove({ origins: [`${site}/*`] }), SITE);
      await until(() =>
        app.welcome.evaluate(async () => !(await chrome.scripting.getRegisteredContentScripts()).length),
      );
      await page.reload();
      assert.equal(await readPanel(page), null);
      const popup = await openPopup(app, page);
      await shows(popup, /withdrawn Tilewise's access to words.example/);
      await click(popup, "Solver page").catch(() => {});
      await app.browser.waitForTarget((target) => target.url().endsWith("/solver.html"));
    });

    test("says what it sees on a game's page, and when the browser withholds it", async () => {
      const page = await app.open(WORDLE_URL, wordlePage());
      await shows(await openPopup(app, page), /finds no board/);
      await page.click("#play");
      await adviceAfter(page, 0);
      await shows(await openPopup(app, page), /Reading the board on Wordle/);
      const settings = await app.browser.newPage();
      await settings.goto("chrome://extensions");
      await settings.evaluate(
        (extensionId) => chrome.developerPrivate.updateExtensionConfiguration({ extensionId, hostAccess: "ON_CLICK" }),
        app.id,
      );
      await page.bringToFront();
      await page.reload();
      await shows(await openPopup(app, page), /withdrawn Tilewise's access to Wordle/);
    });
  },
  ["chrome"],
);
