/** The toolbar popup: hints on or off for each site, and the way to everything else. */
import { useEffect, useState } from "preact/hooks";
import { type TabStatus, tellBackground, tellTab } from "../../messaging/runtime";
import { ownSite, patternOf, SITES, siteAt } from "../../sites";
import type { Site } from "../../sites/site";
import { OWN_SITES, siteKeys } from "../../storage/settings";
import { notify, write } from "../../storage/store";
import { Alert, Switch } from "../../ui/controls";
import { NOT_AFFILIATED } from "../../ui/options";
import { Notices, showPage, useStored } from "../../ui/page";

const POLLS_AFTER_GRANT = [0, 300, 900];

/** Chrome's `contains` leaves out the hosts of content scripts, which `getAll` lists. */
async function permitted(origins: string[]): Promise<boolean> {
  const granted = (await chrome.permissions.getAll()).origins ?? [];
  return origins.some((origin) => granted.includes(origin)) || chrome.permissions.contains({ origins });
}

function SiteSwitch({ site }: { site: Site }) {
  const { enabled } = siteKeys(site.id);
  const stored = useStored({ enabled });
  const remove = async (): Promise<void> => {
    await tellBackground({ type: "own-site", site: site.id, wanted: false });
    // A host that one of the three games shares is not ours to give up.
    await chrome.permissions.remove({ origins: [patternOf(site.id)] }).catch(() => {});
  };
  return (
    <li>
      {stored && <Switch label={site.name} on={stored.enabled} onChange={(on) => write(enabled, on).catch(notify)} />}
      {!site.addresses.length && (
        <button
          type="button"
          class="icon"
          aria-label={`Forget ${site.name}`}
          title="Forget this site"
          onClick={() => remove().catch(notify)}
        >
          ×
        </button>
      )}
    </li>
  );
}

/** What Tilewise is doing on the active tab, and what the player can do about it. */
function ThisSite({ tab, url, added }: { tab: number; url: URL; added: string[] }) {
  const site = siteAt(url);
  const builtIn = site.addresses.length > 0;
  const listed = builtIn || added.includes(site.id);
  const origins = builtIn
    ? (chrome.runtime.getManifest().content_scripts?.[0]?.matches ?? []).filter((match) => match.includes(url.hostname))
    : [patternOf(site.id)];
  const [state, setState] = useState<{ status?: TabStatus; permitted: boolean }>();
  const [refused, setRefused] = useState(false);
  const enabled = useStored({ enabled: siteKeys(site.id).enabled })?.enabled;
  const look = async (): Promise<void> =>
    setState({
      status: await tellTab(tab, { type: "status" }),
      permitted: await permitted(origins),
    });
  // A script that was just started needs a moment to find the board.
  const lookSoon = (): void => POLLS_AFTER_GRANT.forEach((delay) => void setTimeout(look, delay));
  useEffect(lookSoon, [listed, enabled]);
  const allow = async (): Promise<void> => {
    // The prompt may close this popup, so the site is noted first; and it must open within the click.
    const noted = builtIn || tellBackground({ type: "own-site", site: site.id, wanted: true });
    const granted = await chrome.permissions.request({ origins });
    await noted;
    setRefused(!granted);
    if (!granted && !listed) await tellBackground({ type: "own-site", site: site.id, wanted: false });
    if (granted && builtIn) await chrome.tabs.reload(tab);
    lookSoon();
  };
  const allowButton = (label: string) => (
    <button type="button" class="primary" onClick={() => allow().catch(notify)}>
      {label}
    </button>
  );
  if (!listed) {
    return (
      <>
        {allowButton("Use Tilewise on this site")}
        <p class="quiet">
          {refused
            ? "The browser did not grant access, so nothing was changed."
            : `For Wordle-like games. It asks for access to ${site.name} alone.`}
        </p>
      </>
    );
  }
  if (!state || !enabled) return null;
  if (!state.permitted) {
    return (
      <Alert>
        <p>The browser has withdrawn Tilewise's access to {site.name}, so it cannot see the board.</p>
        {allowButton("Allow access again")}
      </Alert>
    );
  }
  if (!state.status) {
    return (
      <Alert>
        <p>Tilewise is not running in this tab, which may have been opened before it was installed or updated.</p>
        <button type="button" onClick={() => chrome.tabs.reload(tab).then(lookSoon)}>
          Reload the tab
        </button>
      </Alert>
    );
  }
  return (
    <p role="status">
      {state.status.board
        ? `Reading the board on ${site.name}.`
        : "Tilewise finds no board on this page. Start the game, or enter it by hand on the solver page."}
    </p>
  );
}

function Popup({ tab }: { tab?: chrome.tabs.Tab }) {
  const added = useStored({ added: OWN_SITES })?.added;
  const url = tab?.url?.startsWith("http") ? new URL(tab.url) : undefined;
  const sidebar =
    TARGET === "chrome"
      ? () => chrome.sidePanel.open({ windowId: tab?.windowId ?? chrome.windows.WINDOW_ID_CURRENT })
      : browser.sidebarAction?.open;
  const leaving = (action: () => Promise<unknown>) => () => action().then(() => window.close(), notify);
  return (
    <main class="popup">
      <h1>
        <span class="logo" /> Tilewise
      </h1>
      <Notices />
      {added && url && tab?.id !== undefined && <ThisSite tab={tab.id} url={url} added={added} />}
      <h2 class="quiet">Hints (Alt+Shift+H on a game's page)</h2>
      <ul>
        {[...SITES, ...(added ?? []).map(ownSite)].map((site) => (
          <SiteSwitch key={site.id} site={site} />
        ))}
      </ul>
      <div class="actions">
        <button type="button" onClick={leaving(() => tellBackground({ type: "open-solver" }))}>
          Solver page
        </button>
        {sidebar && (
          <button type="button" onClick={leaving(() => sidebar())}>
            Side panel
          </button>
        )}
        <button type="button" onClick={leaving(() => chrome.runtime.openOptionsPage())}>
          Hint levels
        </button>
      </div>
      <p class="quiet">{NOT_AFFILIATED}</p>
    </main>
  );
}

chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => showPage(<Popup tab={tab} />));
