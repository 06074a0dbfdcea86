/** Reads and uses the in-page panel as a player would. */
import { until } from "./browser.js";

export const readPanel = (page) =>
  page.evaluate(() => {
    const host = document.querySelector("tilewise-panel");
    const root = host?.shadowRoot;
    // Firefox leaves text that is not yet laid out from a shadow root's innerText.
    root?.querySelector(".tw")?.getBoundingClientRect();
    return (
      host && {
        ...host.dataset,
        words: [...root.querySelectorAll("[data-word]")].map((element) => element.dataset.word),
        text: root.querySelector(".tw")?.innerText ?? "",
        html: root.querySelector(".tw")?.outerHTML ?? "",
        searching: root.querySelector("progress:not([data-idle])") !== null,
      }
    );
  });

/** Waits until `test` holds for the panel, and returns it. */
export function panelWhere(page, test) {
  const describe = async () =>
    `${test}; the panel is ${JSON.stringify({ ...(await readPanel(page)), html: undefined })}`;
  return until(() => readPanel(page).then((panel) => panel && test(panel) && panel), describe);
}

const rowCount = (panel) => (panel.rows ? panel.rows.split(" ").length : 0);

/** The settled panel for a game of `rows` rows. */
export const adviceAfter = (page, rows) =>
  panelWhere(page, (panel) => /advice|finished/.test(panel.state) && rowCount(panel) === rows && !panel.searching);

export const panelGone = (page) => until(async () => !(await readPanel(page)), "the panel to go");

/** The element, in the panel if there is one and else in the page, that matches a selector or is a button with this name. */
export async function find(page, target) {
  const search = (wanted) => {
    const root = document.querySelector("tilewise-panel")?.shadowRoot ?? document;
    const visible = (element) => element.checkVisibility() && !element.disabled;
    if (/^[.[#]/.test(wanted)) return [...root.querySelectorAll(wanted)].find(visible);
    return [...root.querySelectorAll("button")].find(
      (button) => visible(button) && (button.ariaLabel ?? button.textContent).trim().startsWith(wanted),
    );
  };
  return until(async () => (await page.evaluateHandle(search, target)).asElement(), `${target} to appear`);
}

/** A real click, with the mouse. */
export async function click(page, target) {
  const centre = await (await find(page, target)).evaluate((element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  await page.mouse.click(...centre);
}

export async function enter(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

/** Clicks the best word and presses Enter until the game ends. Returns the finished panel. */
export async function followPanel(page, { from = 0, onTurn = () => {} } = {}) {
  for (let rows = from; ; rows++) {
    const panel = await adviceAfter(page, rows);
    if (panel.state === "finished") return panel;
    await onTurn(panel);
    await page.evaluate(() => window.keysSeen.splice(0));
    await click(page, "[data-word]");
    await until(
      () => page.evaluate((word) => window.keysSeen.join("").endsWith(word), panel.words[0]),
      `${panel.words[0]} to be typed`,
    );
    await page.keyboard.press("Enter");
  }
}
