/** Uses the solver page as a player would. */
import { until } from "./browser.js";

export const textOf = (page) => page.evaluate(() => document.body.innerText).catch(() => "");

export const shows = (page, pattern) =>
  until(
    async () => pattern.test(await textOf(page)),
    async () => `${pattern} in ${JSON.stringify(await textOf(page))}`,
  );

/** Types a row given as `crane:--y-g`. */
export async function addRow(page, row) {
  const [word, colours] = row.split(":");
  await page.keyboard.type(word + [...colours].map((mark, i) => String(i + 1).repeat("-yg".indexOf(mark))).join(""));
  await page.keyboard.press("Enter");
}

export async function chooseFile(page, index, path) {
  await (await until(async () => (await page.$$("[type=file]"))[index])).uploadFile(path);
}

export async function paste(page, text) {
  await (await until(() => page.$("#paste"))).evaluate((field, pasted) => {
    field.value = pasted;
    field.dispatchEvent(new Event("input"));
  }, text);
}
