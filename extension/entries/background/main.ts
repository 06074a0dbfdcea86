/** The service worker in Chrome and the background page in Firefox. Either may be stopped at any time. */

import { hostEngine } from "../../messaging/engine/host";
import { hashWithGame } from "../../messaging/handover";
import { listenInBackground, tellTab } from "../../messaging/runtime";
import { saveGame } from "../../storage/history";
import { OWN_SITES, PAST_ANSWERS, siteKeys } from "../../storage/settings";
import { update } from "../../storage/store";

import { syncOwnSites } from "./own-sites";

async function startEngine(): Promise<void> {
  if ((await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length) return;
  const justification = "Runs the word-ranking engine in a Worker, away from the game's page.";
  await chrome.offscreen.createDocument({ url: "offscreen.html", reasons: ["WORKERS"], justification });
}

const adding = (item: string) => (items: string[]) => [...new Set(items).add(item)];

listenInBackground(async (message) => {
  switch (message.type) {
    case "start-engine":
      return TARGET === "chrome" && navigator.locks.request("offscreen", startEngine);
    case "save-game":
      return saveGame(message.game);
    case "open-solver": {
      const hash = message.game ? hashWithGame(message.game) : "";
      return void (await chrome.tabs.create({ url: chrome.runtime.getURL(`solver.html${hash}`) }));
    }
    case "add-past":
      return update(PAST_ANSWERS, adding(message.word));
    case "refuse":
      return update(siteKeys(message.site).refused, adding(message.word));
    case "own-site":
      await update(
        OWN_SITES,
        message.wanted ? adding(message.site) : (sites) => sites.filter((site) => site !== message.site),
      );
      return syncOwnSites();
  }
});

if (TARGET === "firefox") hostEngine();

chrome.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") chrome.tabs.create({ url: chrome.runtime.getURL("welcome.html") });
  syncOwnSites();
});
chrome.permissions.onAdded.addListener(syncOwnSites);
chrome.permissions.onRemoved.addListener(syncOwnSites);

// Firefox for Android has no shortcuts.
chrome.commands?.onCommand.addListener(async () => {
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id !== undefined) await tellTab(tab.id, { type: "toggle" });
});
