/** Chrome's side panel and Firefox's sidebar: the panel of the window's active tab. */
import { useEffect, useState } from "preact/hooks";
import { MIRROR_PORT, onClosed, post, tellBackground } from "../../messaging/runtime";
import { Panel } from "../../panel/panel";
import type { Send } from "../../panel/view";
import { siteKeys } from "../../storage/keys";
import { notify, write } from "../../storage/store";
import { Switch } from "../../ui/controls";
import { Notices, setTheme, showPage } from "../../ui/page";
import type { Mirrored } from "../content/mirror";

let port: chrome.runtime.Port | undefined;
let followed: number | undefined;
const send: Send = (command) => port && post(port, command);

function followActiveTab(show: (mirrored?: Mirrored) => void): void {
  const connect = async (): Promise<void> => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    if (tab?.id === undefined || (port && tab.id === followed)) return;
    port?.disconnect();
    show();
    const opened = chrome.tabs.connect(tab.id, { name: MIRROR_PORT });
    [port, followed] = [opened, tab.id];
    opened.onMessage.addListener(show);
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

function Sidebar() {
  const [mirrored, setMirrored] = useState<Mirrored>();
  useEffect(() => followActiveTab(setMirrored), []);
  const view = typeof mirrored?.showing === "object" ? mirrored.showing : undefined;
  setTheme(view);
  useEffect(
    () => addEventListener("keydown", ({ key }) => key === "Escape" && send({ type: "focus", board: null })),
    [],
  );
  return (
    <main>
      <h1 class="unseen">Tilewise</h1>
      {view ? (
        <Panel key={followed} view={view} send={send} />
      ) : (
        <div class="prose">
          <Notices />
          {mirrored?.showing === "off" ? (
            <Switch
              label={`Hints on ${mirrored.site.name}`}
              on={false}
              onChange={() => write(siteKeys(mirrored.site.id).enabled, true).catch(notify)}
            />
          ) : (
            <p>
              {mirrored
                ? `No board on ${mirrored.site.name} yet. Start the game.`
                : "Open Wordle, Quordle or Absurdle in this window, and its advice appears here."}
            </p>
          )}
          <button type="button" onClick={() => tellBackground({ type: "open-solver" }).catch(notify)}>
            Open the solver page
          </button>
        </div>
      )}
    </main>
  );
}

showPage(<Sidebar />);
