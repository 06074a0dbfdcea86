/** Asks the active tab's content script, so that a test of "no panel" need not wait and hope. */
import { until } from "../../tools/demo/wait.ts";

/** What the script says of its page; null where none runs. It starts with its page, so a loaded page has one or never will. */
export const statusOf = (app) =>
  app.welcome.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true });
    const reply = await chrome.tabs.sendMessage(tab.id, { type: "status" }).catch(() => {});
    return reply?.result ?? null;
  });

/** Waits until the script has read its settings and its page, and tells the sidebar "off" or "no-board". */
export async function showing(app, wanted) {
  await app.welcome.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true });
    const heard = [];
    const port = chrome.tabs.connect(tab.id, { name: "mirror" });
    port.onMessage.addListener((message) => heard.push(message.showing));
    window.mirror = { port, heard };
  });
  // A new port is first told "no-board" even by a script that has not looked; one that has says so again.
  const times = wanted === "no-board" ? 2 : 1;
  const heard = () => app.welcome.evaluate(() => window.mirror.heard);
  await until(async () => (await heard()).filter((state) => state === wanted).length >= times, `"${wanted}"`);
  await app.welcome.evaluate(() => window.mirror.port.disconnect());
}
