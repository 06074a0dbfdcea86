/** Renders extension/icons/icon.svg at each size of the manifest. */
import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import manifest from "../../manifest.json";
import { setUpBrowser } from "../setup/browsers";
import { sandboxFlags } from "../setup/decisions";
import { isRoot } from "../setup/shell";

const browser = await puppeteer.launch({
  executablePath: await setUpBrowser("chrome"),
  args: sandboxFlags(isRoot),
});
const page = await browser.newPage();
await page.setContent(`<body style="margin:0">${readFileSync("extension/icons/icon.svg", "utf8")}`);
for (const size of Object.keys(manifest.icons).map(Number)) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `extension/icons/${size}.png`, omitBackground: true });
}
await browser.close();
