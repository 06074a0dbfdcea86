/** Runs the content script on the sites that the player added and still permits. */

import { patternOf } from "../../sites";
import { OWN_SITES } from "../../storage/settings";
import { read } from "../../storage/store";

const SCRIPT = {
  id: "own-sites",
  js: ["content.js"],
  css: ["content.css"],
  runAt: "document_start",
} satisfies chrome.scripting.RegisteredContentScript;

async function sync(): Promise<void> {
  const matches: string[] = [];
  for (const pattern of (await read(OWN_SITES)).map(patternOf)) {
    if (await chrome.permissions.contains({ origins: [pattern] })) matches.push(pattern);
  }
  const [before] = await chrome.scripting.getRegisteredContentScripts({ ids: [SCRIPT.id] });
  if (before) await chrome.scripting.unregisterContentScripts({ ids: [SCRIPT.id] });
  if (matches.length) await chrome.scripting.registerContentScripts([{ ...SCRIPT, matches }]);
  const url = matches.filter((pattern) => !before?.matches?.includes(pattern));
  const inject = async ({ id: tabId = 0 }: chrome.tabs.Tab): Promise<void> => {
    await chrome.scripting.insertCSS({ target: { tabId }, files: SCRIPT.css });
    await chrome.scripting.executeScript({ target: { tabId }, files: SCRIPT.js });
  };
  // A tab may be asleep or showing an error; it gets the script when it next loads.
  if (url.length) await Promise.allSettled((await chrome.tabs.query({ url })).map(inject));
}

export const syncOwnSites = async (): Promise<void> => await navigator.locks.request("own-sites-sync", sync);
