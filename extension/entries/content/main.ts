/** The content script: runs a session while hints are on for this site and the page is in view. */
import { listenInTab } from "../../messaging/runtime";
import { siteAt } from "../../sites";
import { OWN_SITES, PAST_ANSWERS, siteKeys } from "../../storage/keys";
import { follow, notify, onNotice, read, write } from "../../storage/store";
import { guardKeys } from "./keys";
import { createMirrors } from "./mirror";
import { HOST_TAG } from "./mount";
import { Session } from "./session";

const TAKEOVER = "tilewise-takeover";

// After an update, the script of the old version may still be here, or only its panel.
document.dispatchEvent(new Event(TAKEOVER));
for (const stale of document.querySelectorAll(HOST_TAG)) stale.remove();

const site = siteAt(location);
const keys = siteKeys(site.id);
const life = new AbortController();
const { signal } = life;
let session: Session | undefined;
let notice: string | undefined;
let stopFollowing: (() => void) | undefined;

const mirrors = createMirrors(
  site,
  signal,
  (command) => session?.obey(command),
  () => session?.refresh(),
);

function end(): void {
  session?.close();
  session = undefined;
}

function start(): void {
  stopFollowing = follow(
    { ...keys, pastAnswers: PAST_ANSWERS, ownSites: OWN_SITES },
    ({ pastAnswers, ownSites, ...settings }) => {
      if (!settings.enabled || !(site.addresses.length || ownSites.includes(site.id))) {
        end();
        return mirrors.show("off");
      }
      session ??= new Session(site, mirrors, settings, notice);
      session.configure(settings, pastAnswers);
      notice = undefined;
    },
  );
}

function stop(): void {
  stopFollowing?.();
  mirrors.close();
  end();
}

// Registered before the page's own scripts run, so that it hears keys first.
guardKeys(signal, () => session?.obey({ type: "focus", board: null }));
onNotice((text) => {
  if (session) session.tell(text);
  else notice = text;
});
listenInTab(async ({ type }) => {
  if (type === "toggle" && !signal.aborted) await write(keys.enabled, !(await read(keys.enabled))).catch(notify);
  return { site: site.id, board: session?.hasBoard ?? false };
});
// A page in the back and forward cache must hold no port, and misses changes of settings.
addEventListener("pagehide", stop, { signal });
addEventListener("pageshow", (event) => event.persisted && start(), { signal });
document.addEventListener(TAKEOVER, () => life.abort(), { signal });
signal.addEventListener("abort", stop);
start();
