/** The service worker in Chrome and the background page in Firefox. Either may be stopped at any time. */

import { hostEngine } from "../../messaging/engine/host";
import { HISTORY_HASH, hashWithGame, LISTS_HASH } from "../../messaging/handover";
import { listenInBackground, type ToBackground, tellTab } from "../../messaging/runtime";
import { saveGame } from "../../storage/history";
import { isPrivate } from "../../storage/private";
import { PAST_ANSWERS, siteKeys } from "../../storage/settings";
import { update } from "../../storage/store";

import { addOwnSite, forgetOwnSite, syncOwnSites } from "./own-sites";

async function startEngine(): Promise<void> {
  if ((await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length) return;
  const justification = "Runs the word-ranking engine in a Worker, away from the game's page.";
  await chrome.offscreen.createDocument({ url: "offscreen.html", reasons: ["WORKERS"], justification });
}

const adding = (item: string) => (items: string[]) => [...new Set(items).add(item)];

/** The messages that change what is stored. */
async function store(message: ToBackground): Promise<void> {
  switch (message.type) {
    case "save-game":
      return saveGame(message.game);
    case "add-past":
      return update(PAST_ANSWERS, adding(message.word));
    case "refuse":
      return update(siteKeys(message.site).refused, adding(message.word));
    case "own-site":
      return message.wanted ? addOwnSite(message.site) : forgetOwnSite(message.site);
  }
}

listenInBackground(async (message, { tab }) => {
  switch (message.type) {
    case "start-engine":
      return TARGET === "chrome" && navigator.locks.request("offscreen", startEngine);
    case "open-solver": {
      const hash = message.page
        ? { history: HISTORY_HASH, lists: LISTS_HASH }[message.page]
        : message.game
          ? hashWithGame(message.game)
          : "";
      // In the sender's own window, so that a private game stays in a private one. Android has no windows.
      const where = tab && chrome.windows ? { windowId: tab.windowId } : {};
      return void (await chrome.tabs.create({ url: chrome.runtime.getURL(`solver.html${hash}`), ...where }));
    }
    default:
      // Firefox has one background for windows of both kinds.
      return isPrivate || tab?.incognito ? undefined : store(message);
  }
});

if (TARGET === "firefox") hostEngine();

// Chrome's second background, for private windows, leaves these to the first.
if (!isPrivate) {
  chrome.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === "install") chrome.tabs.create({ url: chrome.runtime.getURL("welcome.html") });
    syncOwnSites();
  });
  chrome.permissions.onAdded.addListener(syncOwnSites);
  chrome.permissions.onRemoved.addListener(syncOwnSites);
}

// Firefox for Android has no shortcuts.
chrome.commands?.onCommand.addListener(async () => {
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id !== undefined) await tellTab(tab.id, { type: "toggle" });
});
