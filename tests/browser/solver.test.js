import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { colour } from "../../tools/demo/games/common.ts";
import { click, enter, find } from "../../tools/demo/panel.ts";
import { addRow, chooseFile, paste, shows, textOf } from "../../tools/demo/solver.ts";
import { navigate, until } from "../../tools/demo/wait.ts";
import { scratchFolder } from "../../tools/setup/shell.ts";
import { inEachBrowser } from "../support/suite.js";

const SIZES = { desktop: { width: 1280, height: 860 }, phone: { width: 390, height: 760 } };
const folder = scratchFolder();
const file = (name, contents) => writeFileSync(join(folder, name), contents) ?? join(folder, name);
const grid = (number, guesses, answer) =>
  `Ann: Wordle ${number} 3/6\n${guesses.map((guess) => colour(guess, answer).replace(/./g, (mark) => ({ g: "🟩", y: "🟨", "-": "⬛" })[mark])).join("\n")}\nnice\n`;

/** Presses Stop, if the search still runs. The button moves as the advice changes, so the mouse could miss it. */
const stopSearch = (page) => page.evaluate(() => document.querySelector(".stop")?.click());

inEachBrowser("The solver page", (app, name) => {
  const open = async (viewport) => {
    const page = await app.openOwn("solver.html", { viewport });
    await find(page, "[data-word]");
    return page;
  };

  for (const [size, viewport] of Object.entries(SIZES)) {
    test(`${size}: a Wordle is entered, edited, reloaded and won`, async () => {
      const page = await open(viewport);
      for (const letter of "CRANE") await click(page, `.keyboard [aria-label^=${letter}]:not(.wide)`);
      await click(page, "Row 1, letter 3");
      await click(page, ".keyboard [aria-label^=A]");
      await page.keyboard.type("44");
      await click(page, "Enter");
      await shows(page, /37 likely answers left/);
      await find(page, "A, green");
      await click(page, "Row 1, letter 4");
      await shows(page, /^(?!.*37 likely).*likely answers left/s);
      await click(page, "Undo");
      await navigate(page, "reload");
      await shows(page, /37 likely answers left.*proven best/s);
      await click(page, "[data-word]");
      await find(page, "Row 2, letter 5");
      for (let i = 0; i < 5; i++) await page.keyboard.press("Backspace");
      await page.keyboard.type("guano1122334455");
      await page.keyboard.press("Enter");
      await shows(page, /Solved in 2 guesses/);
      await click(page, "Keep and review");
      await shows(page, /would have played/);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await click(page, "Remove row 2");
      await click(page, "Retype row 1");
      for (let i = 0; i < 5; i++) await page.keyboard.press("Backspace");
      await enter(page, "slant");
      await find(page, "Row 1, letter 4, N: green");
      await click(page, "Clear");
      await shows(page, /4,\d{3} likely answers left/);
    });

    test(`${size}: Quordle's boards are coloured, focused and marked complete`, async () => {
      const page = await open(viewport);
      await click(page, "Quordle");
      await page.keyboard.type("crane1");
      await page.keyboard.press("ArrowRight");
      await page.keyboard.type("22");
      await page.keyboard.press("Enter");
      await find(page, "Row 1, board 2, letter 2, R: green");
      await find(page, "R, green");
      await click(page, "Board 1:");
      await find(page, "C, yellow");
      assert.equal(await page.$eval("[data-active] small", (label) => label.textContent), "1");
      await click(page, "Mark board 1 complete");
      await until(() => page.$('[aria-label="Board 1: solved"]'));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
  }

  test("a contradiction points at its tile, keeps the rows, and can be mended", async () => {
    const page = await open();
    await addRow(page, "speed:---y-");
    await shows(page, /Row 1: no known word.*repeated letter/s);
    assert.equal(await page.$("[data-word]"), null);
    await find(page, "[data-suspect]");
    await click(page, "Make that tile");
    await find(page, "[data-word]");
  });

  test("strategies, dictionaries, lengths and short guesses recompute; a long list stays small in the DOM", async () => {
    const page = await open();
    await click(page, "Vowels");
    await find(page, "[data-word=audio]");
    await click(page, "Entropy");
    await shows(page, /bits still unknown/);
    await click(page, "Expanded");
    await shows(page, /19,\d{3} likely/);
    await page.select(".numbers label:nth-child(2) select", "8");
    await shows(page, /59,\d{3} likely.*Stop at/s);
    await stopSearch(page);
    await shows(page, /^(?!.*Stop at).*59,\d{3} likely/s);
    await click(page, "Possible answers");
    await click(page, "[type=search]");
    await page.keyboard.type("zyg");
    await shows(page, /\d+ matches.*ZYG/s);
    for (let i = 0; i < 3; i++) await page.keyboard.press("Backspace");
    await until(() =>
      page.$eval(
        ".scroller",
        (list) => list.scrollTo(0, 1e7) ?? list.querySelector("li:last-child").ariaPosInSet > 59_000,
      ),
    );
    assert.ok((await page.$$(".scroller li")).length < 30);
    await page.select(".numbers label:nth-child(2) select", "6");
    await shows(page, /33,\d{3} likely/);
    await stopSearch(page);
    await click(page, "Guesses may be shorter");
    await addRow(page, "crane:---yy");
    await shows(page, /^(?!.*33,\d{3} likely).*likely answers left/s);
    await find(page, "Row 1, letter 5, E: yellow");
  });

  test("Absurdle's reply is filled in with the word", async () => {
    const page = await open();
    await click(page, "Absurdle");
    for (const left of [4, 3, 2, 1]) {
      await shows(page, new RegExp(`proven best.*${left} more guess`, "s"));
      await click(page, "[data-word]");
      await page.keyboard.press("Enter");
    }
    await click(page, "Clear the game");
    await shows(page, /2,311 likely/);
  });

  test("own lists are imported, reported on, used and removed; markup stays text", async () => {
    const page = await open();
    await click(page, "Word lists");
    await chooseFile(page, 0, file("huge.txt", Buffer.alloc(20_000_001, "a")));
    await shows(page, /over the limit of 20 MB/);
    await chooseFile(
      page,
      0,
      file("es.csv", Buffer.from("\ufeffpalabra;n\r\nNIÑOS;1\r\nSeñor;2\r\nsueño;3\r\n<img>;4\r\n", "utf16le")),
    );
    await shows(page, /3 words from es.csv.*Skipped 1, not all Latin.*<img>/s);
    assert.equal(await page.$("img"), null);
    await click(page, "Solve");
    await shows(page, /3 likely answers left/);
    await find(page, "Ñ");
    await click(page, "Word lists");
    await click(page, "Remove");
    await shows(page, /None: any of your guesses/);
    await click(page, "Solve");
    await shows(page, /4,\d{3} likely/);
  });

  test("shared grids are grouped, covered, and combined with own rows", async () => {
    const page = await open();
    await addRow(page, "cloth:g---y");
    await click(page, "Shared grids");
    const games = [
      ["adieu", "chair"],
      ["crane", "chart"],
      ["audio", "march"],
      ["stare", "hoard"],
      ["mouse", "cramp"],
      ["dream", "alarm"],
    ];
    await paste(
      page,
      games.map((guesses) => grid("1,500", [...guesses, "charm"], "charm")).join("") +
        grid("1,499", ["crane", "react"], "react"),
    );
    await shows(page, /From 6 grids of puzzle 1500 and your own 1 row/);
    assert.doesNotMatch(await page.$eval("main", (main) => main.innerHTML), /charm/i);
    await click(page, "Show no. 1");
    await shows(page, /CHARM/);
    await click(page, "No. 1499");
    await shows(page, /From 1 grid of puzzle 1499/);
  });

  test("finished games are kept, exported, deleted and imported", async () => {
    const page = await open();
    await addRow(page, "crane:yyg-y");
    await addRow(page, "react:ggggg");
    await click(page, "Keep and review");
    await until(async () => Object.keys(await app.stored()).some((key) => key.startsWith("game:")));
    await click(page, "History");
    await shows(page, /won in 2.*CRANE REACT/s);
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => {
        window.exported = blob;
      };
    });
    await click(page, "Export games");
    const exported = await until(() => page.evaluate(() => window.exported?.text()));
    await click(page, ".games button:last-child");
    await shows(page, /None yet/);
    await chooseFile(page, 0, file("bad.json", exported.replace('"version":2', '"version":3')));
    await shows(page, /format version is 3/);
    await chooseFile(page, 0, file("games.json", `\ufeff${exported}`));
    await shows(page, /Imported 1 new game.*CRANE REACT/s);
  });

  test("the static site works with its server gone", async () => {
    const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
    const server = createServer(({ url }, response) => {
      const path = join("dist/web", url === "/" ? "index.html" : url);
      response
        .setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream")
        .end(url === "/favicon.ico" ? "" : readFileSync(path));
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening).unref());
    const page = await app.browser.newPage();
    await page.setViewport(SIZES.phone);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await find(page, "[data-word]");
    await addRow(page, "crane:--gg-");
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    server.close().closeAllConnections();
    await navigate(page, "reload");
    await shows(page, /37 likely/);
    await click(page, "Expanded");
    await shows(page, /^(?!.*37 likely).*likely answers left/s);
    assert.doesNotMatch(await textOf(page), /Retry/, name);
  });
});
