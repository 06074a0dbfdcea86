import { existsSync } from "node:fs";
import { after, afterEach, before, describe } from "node:test";
import { BROWSERS, launch } from "../../tools/demo/browser.js";

/** Declares tests in each browser. `app` is filled in before they run, and reset between them. */
export function inEachBrowser(title, declare, browsers = BROWSERS) {
  for (const name of browsers.filter((browser) => BROWSERS.includes(browser))) {
    describe(`${title} in ${name}`, () => {
      const app = {};
      before(async () => Object.assign(app, await launch(name)));
      afterEach(() => app.reset());
      after(() => app.close?.());
      declare(app, name);
    });
  }
}

export const SHARED = "../shared";
/** The `skip` option of a test that needs the reference data. */
export const withoutShared = !existsSync(`${SHARED}/snapshots`) && `${SHARED} is not here`;
