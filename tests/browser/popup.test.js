import assert from "node:assert/strict";
import { test } from "node:test";
import { relativePage } from "../../tools/demo/games/relatives.ts";
import { WORDLE_URL, wordlePage } from "../../tools/demo/games/wordle.ts";
import { consent, openPopup } from "../../tools/demo/own-site.ts";
import { adviceAfter, click, find, readPanel } from "../../tools/demo/panel.ts";
import { shows } from "../../tools/demo/solver.ts";
import { navigate, until } from "../../tools/demo/wait.ts";
import { inEachBrowser } from "../support/suite.js";
import { statusOf } from "../support/tab.js";

const SITE = "https://words.example";

// Only Chromium's driver can press a toolbar button, which is what tells the popup the tab's address.
inEachBrowser(
  "The popup",
  (app) => {
    test("stands still from its first frame, has no dead button, and opens History", async () => {
      await app.store({ "own-sites": [SITE], "site:wordle:enabled": false });
      await app.open(WORDLE_URL, wordlePage({ autoplay: true }));
      const [tab] = await app.welcome.evaluate(() => chrome.tabs.query({ active: true }));
      // A popup can be reached only after it has loaded, so here it opens in a tab and is told of the game's.
      const popup = await app.browser.newPage();
      await popup.evaluateOnNewDocument(
        (active) => {
          chrome.tabs.query = async () => [active];
          delete chrome.sidePanel;
          window.layouts = new Set();
          const place = (button) => `${button.textContent} ${button.getBoundingClientRect().top}`;
          new MutationObserver(() => {
            const buttons = [...document.querySelectorAll("button:not(.this-site *)")];
            if (buttons.length) window.layouts.add(buttons.map(place).join());
          }).observe(document, { childList: true, subtree: true });
        },
        { ...tab, url: WORDLE_URL },
      );
      await popup.goto(`${app.origin}/popup.html`);
      await shows(popup, /Hints are off on Wordle/);
      await click(popup, "Wordle");
      await shows(popup, /Reading the board|finds no board/);
      const layouts = await popup.evaluate(() => [...window.layouts]);
      assert.equal(layouts.length, 1, layouts.join("\n"));
      assert.match(layouts[0], /words\.example/);
      assert.doesNotMatch(layouts[0], /Side panel/);
      await click(popup, "History").catch(() => {});
      await app.browser.waitForTarget((target) => target.url().endsWith("/solver.html#history"));
      await until(() => popup.isClosed(), "the popup to close");
    });

    test("a late offer for a page's frame moves no button", async () => {
      const framing = '<iframe src="https://frame.example/" width="400" height="500"></iframe>';
      const popup = await openPopup(app, await app.open(`${SITE}/`, framing));
      const topOf = async (name) => (await find(popup, name)).evaluate((button) => button.getBoundingClientRect().top);
      assert.ok((await topOf("Use Tilewise in this page's frame")) > (await topOf("Absurdle")));
    });

    test("adds the active site, explains a withdrawn permission, and opens the solver", async () => {
      await consent(app, SITE);
      const page = await app.open(`${SITE}/`, relativePage({ kind: "table", answers: ["react"] }));
      await click(await openPopup(app, page), "Use Tilewise on this site");
      await adviceAfter(page, 0);
      await app.welcome.evaluate((site) => chrome.permissions.remove({ origins: [`${site}/*`] }), SITE);
      await until(() =>
        app.welcome.evaluate(async () => !(await chrome.scripting.getRegisteredContentScripts()).length),
      );
      await navigate(page, "reload");
      assert.deepEqual([await statusOf(app), await readPanel(page)], [null, null]);
      const popup = await openPopup(app, page);
      await shows(popup, /withdrawn Tilewise's access to words.example/);
      // The popup closes under the click.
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
      await navigate(page, "reload");
      await shows(await openPopup(app, page), /withdrawn Tilewise's access to Wordle/);
    });
  },
  ["chrome"],
  // Its last test withholds every site from the extension.
  { ownBrowser: true },
);
