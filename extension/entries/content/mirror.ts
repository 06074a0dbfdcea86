/** Shows this tab's panel in the browser's sidebar, and takes its commands. */
import * as v from "valibot";
import { fromUs, MIRROR_PORT, onClosed, post } from "../../messaging/runtime";
import { Command, type View } from "../../panel/view";
import type { Site } from "../../sites/site";

export type Showing = View | "off" | "no-board";

export interface Mirrored {
  site: Pick<Site, "id" | "name">;
  showing: Showing;
}

export interface Mirrors {
  readonly open: boolean;
  show(showing: Showing): void;
  close(): void;
}

export function createMirrors(
  { id, name }: Site,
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
