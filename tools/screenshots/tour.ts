/** Every screen of the product, for the accessibility check and for screenshots. */
import type { Page, Viewport } from "puppeteer-core";
import type { App } from "../demo/browser";
import { ABSURDLE_URL, absurdlePage } from "../demo/games/absurdle";
import { QUORDLE_URL, quordlePage } from "../demo/games/quordle";
import { relativePage } from "../demo/games/relatives";
import { WORDLE_URL, wordlePage } from "../demo/games/wordle";
import { allowSite } from "../demo/own-site";
import { adviceAfter, click, panelWhere } from "../demo/panel";
import { addRow, paste, shows } from "../demo/solver";

const SITE = "https://words.example";

/** Opens each screen in Chromium and calls `visit(name, page)` while it is on show. */
export async function tour(
  app: App,
  { dark, viewport }: { dark: boolean; viewport: Viewport },
  visit: (name: string, page: Page) => Promise<unknown>,
): Promise<void> {
  const game = async (url: string, html: string, ready: RegExp): Promise<Page> => {
    const page = await app.open(url, html, { viewport });
    const { html: shown } = await panelWhere(page, ({ state }) => state !== "loading");
    if (/class="pill"/.test(shown)) {
      if (url === WORDLE_URL) await visit("pill", page);
      await click(page, ".pill");
    }
    await panelWhere(page, ({ text, searching }) => ready.test(text) && !searching);
    return page;
  };
  const own = async (path: string) => {
    const page = await app.openOwn(path, { viewport });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: dark ? "dark" : "light" }]);
    return page;
  };
  const wordle = (played: string[], ready: RegExp, answer = "guano") =>
    game(WORDLE_URL, wordlePage({ answer, played, dark, autoplay: true, turnMs: 0 }), ready);

  let page = await wordle(["crane"], /proven/);
  await visit("wordle", page);
  await page.keyboard.type("crass");
  await panelWhere(page, ({ text }) => /Your word/.test(text));
  await click(page, "How it splits");
  await click(page, "Possible answers");
  await panelWhere(page, ({ text }) => /GUANO/.test(text));
  await visit("details", page);
  await click(page, "Settings");
  await visit("settings", page);
  await click(page, "Covered");
  await click(page, "Done");
  await click(page, "Reveal a letter");
  await panelWhere(page, ({ html }) => /The best word: /.test(html));
  await visit("covered", page);
  await app.store({ "site:wordle:level": 2 });
  await visit("nudge", await wordle(["vapor", "judge", "bumpy", "wight"], /answers left/, "light"));
  await app.store({ "site:wordle:level": 4 });
  await visit("review", await wordle(["adieu", "thumb", "guano"], /Skill/));
  await visit(
    "quordle",
    await game(`${QUORDLE_URL}#/classic`, quordlePage({ played: ["crane", "plump"], dark, contrast: dark }), /best/),
  );
  await visit("absurdle", await game(ABSURDLE_URL, absurdlePage({ dark }), /Forced win/));

  await allowSite(app, SITE);
  page = await game(
    `${SITE}/`,
    relativePage({ kind: "inline", answers: ["react"], played: ["crane"], palette: ["#d0d", "#c22", "#789"], dark }),
    /not sure/,
  );
  await visit("unreadable", page);
  await click(page, "Point at");
  await visit("pointing", page);
  const answers = ["toxin", "shied", "allay", "faint", "debit", "start", "amply", "snide"];
  page = await game(`${SITE}/`, relativePage({ kind: "many", answers, played: ["crane", "toxin"], dark }), /8 boards/);
  await adviceAfter(page, 2);
  await visit("eight-boards", page);
  for (const name of ["popup", "welcome", "sidebar"]) await visit(name, await own(`${name}.html`));

  page = await own("solver.html");
  await click(page, "Quordle");
  await addRow(page, "salet:--y-g");
  await shows(page, /best found/);
  await visit("solver", page);
  await click(page, "Wordle");
  await addRow(page, "speed:---y-");
  await shows(page, /no known word/);
  await visit("contradiction", page);
  await click(page, "Clear");
  await addRow(page, "react:ggggg");
  await shows(page, /Solved in/);
  await visit("won", page);
  await click(page, "Keep and review");
  await shows(page, /Skill/);
  await click(page, "Clear");
  await click(page, "Shared grids");
  await paste(page, "Wordle 1,500 3/6\n⬛🟨⬛⬛⬛\n🟩🟩⬛🟨⬛\n🟩🟩🟩🟩🟩\nWordle 1,499 2/6\n🟨🟨🟩⬛🟨\n🟩🟩🟩🟩🟩");
  await click(page, "Show no. 1");
  await visit("grids", page);
  await click(page, "Word lists");
  await visit("lists", page);
  await click(page, "History");
  await shows(page, /Over the last 2 games/);
  await visit("history", page);
}
