/** The browsers' own parts, which only a real window and real keys reach. */
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import manifest from "../../manifest.json" with { type: "json" };
import { launch, serve } from "../../tools/demo/browser.ts";
import { relativePage } from "../../tools/demo/games/relatives.ts";
import { WORDLE_URL, wordlePage } from "../../tools/demo/games/wordle.ts";
import { allowSite, grantSite, openPopup } from "../../tools/demo/own-site.ts";
import { adviceAfter, click, enter, firstAdviceAfter, panelGone, panelWhere } from "../../tools/demo/panel.ts";
import { addRow, shows } from "../../tools/demo/solver.ts";
import { navigate, until } from "../../tools/demo/wait.ts";
import { hasWindowTools, openDisplay, SCREEN } from "../../tools/demo/window.ts";
import { BROWSERS } from "../../tools/setup/browsers.ts";

const SHORTCUT = manifest.commands["toggle-hints"].suggested_key.default.toLowerCase();
/** Under a driver, Firefox otherwise pretends that every page has the focus. */
const REAL_FOCUS = { "focusmanager.testmode": false };
const ARGS = {
  chrome: ["--disable-gpu", "--window-position=0,0", `--window-size=${SCREEN.width},${SCREEN.height}`],
  firefox: ["--width", `${SCREEN.width}`, "--height", `${SCREEN.height}`],
};
/** In the game's page, and in nothing that a browser or the panel puts beside it. */
const ON_PAGE = [SCREEN.width / 2, SCREEN.height / 2];
const IN_SIDEBAR = { chrome: [SCREEN.width - 100, 400], firefox: [150, 400] };

/** The real games take a letter even with Alt held, and Firefox then never sees the shortcut. */
const takeLettersWithAlt = (page) =>
  page.evaluate(() =>
    addEventListener("keydown", (event) => {
      if (!event.altKey || !/^[a-z]$/i.test(event.key)) return;
      event.preventDefault();
      window.keysSeen.push(event.key);
    }),
  );

const skip = !hasWindowTools() && "Xvfb and xdotool are not installed, so no real window was tested";

for (const name of BROWSERS) {
  describe(`A real window of ${name}`, { skip }, () => {
    let display;
    let app;
    before(async () => {
      display = await openDisplay();
      app = await launch(name, {
        headless: false,
        env: display.env,
        args: ARGS[name],
        prefs: REAL_FOCUS,
        inPrivate: true,
      });
    });
    after(async () => {
      await app?.close();
      display?.close();
    });

    async function openGame() {
      await app.reset();
      const page = await app.open(WORDLE_URL, wordlePage({ autoplay: true, answer: "react" }));
      await firstAdviceAfter(page, 0);
      display.activate(...ON_PAGE);
      await until(() => page.evaluate(() => document.hasFocus()), "the game to have the keyboard");
      return page;
    }

    /** Runs `script` on the window of one of the extension's own views, such as "sidebar". */
    const inView = (view, script, ...args) =>
      app.welcome.evaluate(`{
        const view = chrome.extension.getViews().find(({ location }) => location.pathname === "/${view}.html");
        view?.document.querySelector("main") && (${script})(view, ...${JSON.stringify(args)});
      }`);

    test("the shortcut turns hints off and on, and types nothing", async () => {
      const page = await openGame();
      await takeLettersWithAlt(page);
      display.key(SHORTCUT);
      await panelGone(page);
      display.key(SHORTCUT);
      await firstAdviceAfter(page, 0);
      assert.deepEqual(
        (await page.evaluate(() => window.keysSeen)).filter((key) => key.length === 1),
        [],
      );
    });

    test("after a click on a word in the sidebar, Enter plays it and typing goes on", async () => {
      const page = await openGame();
      await app.welcome.bringToFront();
      await app.welcome.evaluate(async () => {
        const { id: windowId } = await chrome.windows.getCurrent();
        const open = () => (chrome.sidePanel ? chrome.sidePanel.open({ windowId }) : browser.sidebarAction.open());
        addEventListener("click", open, { once: true });
      });
      await click(app.welcome, ".logo");
      await page.bringToFront();
      await until(() => inView("sidebar", (view) => view.document.querySelector("[data-word]") !== null), "a word");

      // The pointer's own events tell where the sidebar is on the screen.
      await inView("sidebar", (view) =>
        view.addEventListener("mousemove", ({ screenX, clientX, screenY, clientY }) => {
          view.corner = [screenX - clientX, screenY - clientY];
        }),
      );
      const settledWord = (view) => {
        const button = view.document.querySelector("[data-word]");
        if (!view.corner || !button || view.document.querySelector("progress:not([data-idle])")) return null;
        const { x, y, width, height } = button.getBoundingClientRect();
        const place = [view.corner[0] + x + width / 2, view.corner[1] + y + height / 2];
        return { word: button.dataset.word, place, hovered: button.matches(":hover") };
      };
      // The sidebar slides in, so the pointer follows the word until it rests on it.
      let aim = IN_SIDEBAR[name];
      const word = await until(async () => {
        display.move(...IN_SIDEBAR[name]);
        display.move(...aim);
        const seen = await inView("sidebar", settledWord);
        const resting = seen?.hovered && `${seen.place}` === `${aim}`;
        aim = seen?.place ?? aim;
        return resting && seen.word;
      }, "the sidebar's best word");

      display.click(...aim);
      await until(
        () => page.evaluate((typed) => window.keysSeen.join("").endsWith(typed), word),
        `${word} to be typed`,
      );
      display.key("Return");
      await firstAdviceAfter(page, 1);
      display.key(..."reacx", "BackSpace", "t", "Return");
      const { rows } = await firstAdviceAfter(page, 2);
      assert.match(rows, new RegExp(`^${word}:.{5} react:ggggg$`));
      await inView("sidebar", (view) => view.close());
    });

    test("forgetting an added page of nytimes.com leaves Wordle alone", async () => {
      const page = await openGame();
      await allowSite(app, "https://www.nytimes.com");
      const popup = await app.openOwn("popup.html");
      await click(popup, "Forget nytimes.com");
      await until(async () => (await app.stored())["own-sites"].data.length === 0, "the site to be forgotten");
      await app.settle();
      await page.bringToFront();
      await navigate(page, "reload");
      await firstAdviceAfter(page, 0);
    });

    // Only Chromium's driver can press the toolbar button.
    if (name === "chrome")
      test("a site is listed only once the browser grants access, though its prompt closes the popup", async () => {
        await app.reset();
        const page = await app.open("https://words.example/", relativePage({ kind: "table", answers: ["react"] }));
        const popup = await openPopup(app, page);
        await click(popup, "Use Tilewise on this site");
        await until(async () => !(await inView("popup", () => true)), "the prompt to close the popup");
        await app.settle();
        assert.deepEqual(await app.stored(), {});
        // The prompt is deaf for a while that no script can see, so access is granted beside it.
        await grantSite(app, "https://words.example");
        await until(async () => (await app.stored())["own-sites"], "the site to be listed");
        await firstAdviceAfter(page, 0);
      });

    test("nothing is stored from a private window", async () => {
      await app.reset();
      const earlier = await app.browser.pages();
      const newPage = async (what) => {
        const opened = await until(
          async () => (await app.browser.pages()).find((page) => !earlier.includes(page)),
          what,
        );
        earlier.push(opened);
        return opened;
      };
      await app.welcome.evaluate(() => chrome.windows.create({ incognito: true, url: "about:blank" }));
      const page = await newPage("the private window");
      await serve(page, WORDLE_URL, wordlePage({ autoplay: true, answer: "react" }));
      await page.setViewport({ width: 1280, height: 860 });
      await page.goto(WORDLE_URL);

      const [refused] = (await adviceAfter(page, 0)).words;
      await click(page, '[data-action="refuse"]');
      await panelWhere(page, ({ words }) => words.length && !words.includes(refused));
      await enter(page, "crane");
      await adviceAfter(page, 1);
      await click(page, "Open in solver");
      const solver = await newPage("the solver page");
      await shows(solver, /private window/i);
      await addRow(solver, "react:ggggg");
      await shows(solver, /skill/i);

      await page.bringToFront();
      await enter(page, "react");
      await panelWhere(page, ({ text }) => /skill/i.test(text));
      display.activate(...ON_PAGE);
      display.key(SHORTCUT);
      await panelGone(page);
      await app.settle();
      assert.deepEqual(await app.stored(), {});
    });
  });
}
