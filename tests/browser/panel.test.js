import assert from "node:assert/strict";
import { test } from "node:test";
import { QUORDLE_URL, quordlePage } from "../../tools/demo/games/quordle.ts";
import { WORDLE_URL, wordlePage } from "../../tools/demo/games/wordle.ts";
import { adviceAfter, click, enter, find, firstAdviceAfter, panelGone, panelWhere } from "../../tools/demo/panel.ts";
import { until } from "../../tools/demo/wait.ts";
import { inEachBrowser } from "../support/suite.js";

const PHONE = { width: 390, height: 760 };

inEachBrowser("The panel", (app) => {
  const wordle = async (options = {}, settings) => {
    const page = await app.open(WORDLE_URL, wordlePage({ played: ["crane"], autoplay: true, ...options }), settings);
    return [page, await adviceAfter(page, options.played?.length ?? 1)];
  };
  const typed = (page) => page.$eval('main [aria-label="Row 2"]', (row) => row.textContent);

  test("a word replaces what was typed and is not submitted, by mouse or keyboard", async () => {
    const [page, { words }] = await wordle();
    await page.keyboard.type("zz");
    await click(page, `[data-word=${words[1]}]`);
    await until(async () => (await typed(page)) === words[1]);
    await (await find(page, "[data-word]")).focus();
    await page.keyboard.press("Enter");
    await until(async () => (await typed(page)) === words[0]);
    assert.ok(!(await page.evaluate(() => window.keysSeen)).includes("Enter"));
    await page.keyboard.press("Enter");
    await adviceAfter(page, 2);
  });

  test("explains its word, lists the answers, and drops a refused word", async () => {
    const [page, { words, text }] = await wordle();
    assert.match(text, /proven best.*bits.*at worst \d+.*replies.*to win/s);
    await click(page, "Why this guess?");
    await click(page, "Possible answers");
    await click(page, "[type=search]");
    await page.keyboard.type("?ua");
    await panelWhere(page, (panel) => /One bit halves/.test(panel.text) && /GUANO/.test(panel.text));
    await click(page, "The site refused this word");
    await panelWhere(page, (panel) => panel.state === "advice" && !panel.words.includes(words[0]));
  });

  test("its settings change the mode, the strategy and the opener", async () => {
    const [page] = await wordle({ played: [] });
    await click(page, "Settings");
    await click(page, "Strict");
    await click(page, "Vowels");
    await panelWhere(page, ({ mode, words }) => mode === "strict" && words[0] === "audio");
    await click(page, ".field input");
    await enter(page, "adieu");
    await panelWhere(page, ({ words }) => words[0] === "adieu");
  });

  test("a board can be focused, and Escape clears it", async () => {
    const page = await app.open(
      `${QUORDLE_URL}#/classic`,
      quordlePage({ played: ["crane", "plump"], dark: true, contrast: true }),
    );
    const { html } = await adviceAfter(page, 2);
    assert.match(html, /data-dark.*data-contrast.*Board 1: solved/s);
    assert.equal(html.match(/class="bar"/g).length, 3);
    await click(page, "Board 2");
    await panelWhere(page, (panel) => /answers of board 2/.test(panel.html) && /AWARD/.test(panel.text));
    await page.keyboard.press("Escape");
    await panelWhere(page, (panel) => !/answers of board/.test(panel.html));
  });

  test("covers neither board nor keyboard, and on a phone is a pill that opens a sheet", async () => {
    const covers = (page) =>
      page.evaluate(() => {
        const own = document
          .querySelector("tilewise-panel")
          .shadowRoot.querySelector(".docked, .pill")
          .getBoundingClientRect();
        const hit = (box) =>
          box.left < own.right && own.left < box.right && box.top < own.bottom && own.top < box.bottom;
        return (
          own.right > innerWidth ||
          [...document.querySelectorAll("main [data-testid], [data-key]")].some((element) =>
            hit(element.getBoundingClientRect()),
          )
        );
      });
    const [page] = await wordle();
    assert.equal(await covers(page), false);
    await click(page, "Collapse");
    await click(page, "Open Tilewise");
    await find(page, ".docked");
    await page.setViewport({ width: 820, height: 760 });
    await until(() => page.evaluate(() => document.documentElement.hasAttribute("data-tilewise-room")));
    await until(async () => !(await covers(page)) && find(page, ".docked"));
    await page.setViewport(PHONE);
    await find(page, ".pill");
    assert.equal(await covers(page), false);
    await click(page, "Open Tilewise");
    await click(page, ".sheet [data-word]");
    await find(page, ".pill");
    await until(async () => (await typed(page)).length === 5);
  });

  test("lower levels keep every word out of the DOM, and each row covers the hint again", async () => {
    const [page, { words }] = await wordle();
    const secret = new RegExp([...words, "guano"].join("|"), "i");
    for (const [level, shown] of [
      [1, /^(?!.*(testing|Careful)).*answers left/s],
      [2, /worth testing|Careful/],
      [3, /Reveal a letter/],
    ]) {
      await app.store({ "site:wordle:level": level });
      await panelWhere(page, (panel) => shown.test(panel.text) && !panel.words.length);
      await page.keyboard.type("crass");
      const { html, text } = await panelWhere(page, (panel) => /Your word/.test(panel.text));
      assert.doesNotMatch(html, secret);
      assert.match(text, /CRASS.*The best.*C and R are already ruled out/s);
      for (let i = 0; i < 5; i++) await page.keyboard.press("Backspace");
      await panelWhere(page, (panel) => !/Your word/.test(panel.text));
    }
    await click(page, "Reveal a letter");
    await panelWhere(
      page,
      ({ html }) => html.match(/data-covered/g)?.length === 4 && html.includes(`starts ${words[0][0].toUpperCase()}"`),
    );
    await enter(page, "moist");
    assert.equal((await adviceAfter(page, 2)).html.match(/data-covered/g).length, 5);
  });

  test("warns of a streak at risk and of a word that breaks hard mode", async () => {
    const [page, { text }] = await wordle({ answer: "light", played: ["vapor", "judge", "wight"], hard: true });
    assert.match(text, /streak is at risk.*is the safest word/s);
    await page.keyboard.type("melon");
    await panelWhere(page, (panel) => /breaks hard mode/.test(panel.text));
  });

  test("hints go off in every tab from the panel, and on again from the popup", async () => {
    const [[first], [second]] = [await wordle(), await wordle()];
    const other = await app.open(`${QUORDLE_URL}#/classic`, quordlePage());
    await second.bringToFront();
    await click(second, "Settings");
    await click(second, "Hints on Wordle");
    await Promise.all([panelGone(first), panelGone(second)]);
    await firstAdviceAfter(other, 0);
    await click(await app.openOwn("popup.html"), "Wordle");
    await Promise.all([adviceAfter(first, 1), adviceAfter(second, 1)]);
  });

  test("the welcome page sets each site's level", async () => {
    await click(await app.openOwn("welcome.html"), "Nudge");
    assert.deepEqual(await until(async () => (await app.stored())["site:wordle:level"]), { version: 1, data: 2 });
  });

  test("the sidebar follows the active tab and types into it", async () => {
    const sidebar = await app.openOwn("sidebar.html");
    const shows = (pattern) =>
      until(async () => pattern.test(await sidebar.evaluate(() => document.body.textContent)), pattern);
    const page = await app.open(WORDLE_URL, wordlePage({ played: ["crane"], autoplay: true }));
    await shows(/· Wordle.*proven best/s);
    const word = await sidebar.$eval("[data-word]", (button) => button.click() ?? button.dataset.word);
    await until(async () => (await typed(page)) === word);
    await app.open(`${QUORDLE_URL}#/classic`, quordlePage());
    await shows(/· Quordle/);
    await page.bringToFront();
    await shows(/· Wordle/);
  });

  test("Open in solver carries the position over", async () => {
    const page = await app.open(`${QUORDLE_URL}#/extreme`, quordlePage({ played: ["crane"] }));
    await adviceAfter(page, 1);
    await click(page, "Open in solver");
    const { data } = await until(async () => (await app.stored()).solver);
    assert.deepEqual(
      [data.game, data.maxGuesses, data.rows],
      ["quordle", 8, [{ word: "crane", colours: ["-----", "-yg--", "--y--", "gg---"] }]],
    );
  });
});
