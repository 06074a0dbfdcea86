import { existsSync } from "node:fs";
import { after, afterEach, beforeEach, describe } from "node:test";
import { launch } from "../../tools/demo/browser.ts";
import { BROWSERS } from "../../tools/setup/browsers.ts";

/** These spare the processes that a browser starts for each new tab, or for its own interface. */
const LEAN = {
  chrome: { args: ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"] },
  firefox: {
    prefs: {
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "dom.ipc.processPrelaunch.enabled": false,
    },
  },
};

/** The engine stops with its last port, and would be compiled again for each test. */
const keepEngineRunning = (app) =>
  app.welcome.evaluate(async () => {
    if (window.enginePort) return;
    await chrome.runtime.sendMessage({ type: "start-engine" });
    window.enginePort = chrome.runtime.connect({ name: "engine" });
    window.enginePort.onDisconnect.addListener(() => delete window.enginePort);
  });

/** Starting a browser costs seconds, so the suites of one process share one of each kind. */
const shared = new Map();
after(async () => {
  for (const app of shared.values()) await app.close();
});

/**
 * Declares tests in each browser. `app` is filled in before they run, and reset between them.
 * A suite asks for `ownBrowser` if it changes what a reset cannot undo, or needs an engine that starts and stops.
 */
export function inEachBrowser(title, declare, browsers = BROWSERS, { ownBrowser = false } = {}) {
  for (const name of browsers.filter((browser) => BROWSERS.includes(browser))) {
    describe(`${title} in ${name}`, () => {
      const running = ownBrowser ? new Map() : shared;
      const app = {};
      beforeEach(async () => {
        if (!running.has(name)) running.set(name, await launch(name, LEAN[name]));
        Object.assign(app, running.get(name));
        if (!ownBrowser) await keepEngineRunning(app);
      });
      afterEach(() => app.reset?.());
      if (ownBrowser) after(() => running.get(name)?.close());
      declare(app, name);
    });
  }
}

export const SHARED = "../shared";
/** The `skip` option of a test that needs the reference data. */
export const withoutShared = !existsSync(`${SHARED}/snapshots`) && `${SHARED} is not here`;
