/** The port between a game's tab and the browser's sidebar: views go one way, and commands the other. */

import * as v from "valibot";
import { fromUs, MIRROR_PORT, onClosed, post } from "./runtime";
import { Command, type Send, type View } from "./view";

export type Showing = View | "off" | "no-board";

export interface Mirrored {
  site: { id: string; name: string };
  showing: Showing;
}

export interface Mirrors {
  readonly open: boolean;
  show(showing: Showing): void;
  close(): void;
}

/** The tab's end. `changed` hears a sidebar come or go. */
export function createMirrors(
  { id, name }: Mirrored["site"],
  signal: AbortSignal,
  obey: (command: Command) => void,
  changed: () => void,
): Mirrors {
  const ports = new Set<chrome.runtime.Port>();
  let latest: Mirrored = { site: { id, name }, showing: "no-board" };
  chrome.runtime.onConnect.addListener((port) => {
    if (signal.aborted || port.name !== MIRROR_PORT || !fromUs(port.sender)) return;
    ports.add(port);
    port.onMessage.addListener((message) => v.is(Command, message) && obey(message));
    onClosed(port, () => ports.delete(port) && changed());
    post(port, latest);
    changed();
  });
  return {
    get open() {
      return ports.size > 0;
    },
    show(showing) {
      latest = { ...latest, showing };
      for (const port of ports) post(port, latest);
    },
    close() {
      for (const port of ports) port.disconnect();
      ports.clear();
    },
  };
}

export interface TabFollower {
  /** The tab being followed. */
  readonly id: number | undefined;
  /** `show` gets nothing while Tilewise is not running in the active tab. */
  follow(show: (mirrored?: Mirrored) => void): void;
  send: Send;
}

/** The sidebar's end, which moves to whichever tab of its window is active. */
export function createTabFollower(): TabFollower {
  let port: chrome.runtime.Port | undefined;
  let followed: number | undefined;

  function follow(show: (mirrored?: Mirrored) => void): void {
    const connect = async (): Promise<void> => {
      const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
      if (tab?.id === undefined || (port && tab.id === followed)) return;
      port?.disconnect();
      show();
      const opened = chrome.tabs.connect(tab.id, { name: MIRROR_PORT });
      [port, followed] = [opened, tab.id];
      let board: string | undefined;
      // Each frame that runs Tilewise answers, and one with no board must not hide another's.
      opened.onMessage.addListener((mirrored: Mirrored) => {
        const hasBoard = typeof mirrored.showing === "object";
        if (!hasBoard && board && board !== mirrored.site.id) return;
        board = hasBoard ? mirrored.site.id : undefined;
        show(mirrored);
      });
      onClosed(opened, () => {
        if (port !== opened) return;
        port = undefined;
        show();
      });
    };
    chrome.tabs.onActivated.addListener(connect);
    chrome.tabs.onUpdated.addListener(connect);
    // The player may just have added the site.
    chrome.permissions.onAdded.addListener(() => setTimeout(connect, 500));
    connect();
  }

  return {
    get id() {
      return followed;
    },
    follow,
    send: (command) => port && post(port, command),
  };
}
