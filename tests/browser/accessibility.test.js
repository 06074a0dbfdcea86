import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { tour } from "../../tools/screenshots/tour.ts";
import { inEachBrowser } from "../support/suite.js";

const DESKTOP = { width: 1280, height: 860 };
/** What the same window holds at 200% zoom. */
const ZOOMED = { width: 640, height: 430, deviceScaleFactor: 2 };

async function problems(page) {
  await page.bringToFront();
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const panel = document.querySelector("tilewise-panel");
    const { violations } = await window.axe.run(panel ?? document, { resultTypes: ["violations"] });
    const box = panel?.shadowRoot.querySelector("aside") ?? document.documentElement;
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
    return box.scrollWidth > box.clientWidth && box !== (panel && document.documentElement)
      ? [...found, "scrolls sideways"]
      : found;
  });
}

inEachBrowser(
  "Accessibility",
  (app) => {
    for (const [title, options] of Object.entries({
      light: { dark: false, viewport: DESKTOP },
      "dark, at 200% zoom": { dark: true, viewport: ZOOMED },
    })) {
      test(`axe passes on every screen, ${title}`, async () => {
        const found = [];
        await tour(app, options, async (name, page) =>
          found.push(...(await problems(page)).map((problem) => `${name}: ${problem}`)),
        );
        assert.deepEqual(found, []);
      });
    }
  },
  ["chrome"],
);
