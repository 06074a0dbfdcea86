/** Shown at install, and as the options page: how much to show on each site. */

import { ownSite, SITES } from "../../sites";
import type { Site } from "../../sites/site";
import { OWN_SITES, siteKeys } from "../../storage/settings";
import { notify, write } from "../../storage/store";
import { Choice } from "../../ui/controls";
import { LEVEL_OPTIONS, NOT_AFFILIATED } from "../../ui/options";
import { Notices, showPage, useStored } from "../../ui/page";

function SiteLevel({ site }: { site: Site }) {
  const { level } = siteKeys(site.id);
  const stored = useStored({ level });
  return stored ? (
    <Choice
      label={site.name}
      value={stored.level}
      options={LEVEL_OPTIONS}
      onChange={(value) => write(level, value).catch(notify)}
    />
  ) : null;
}

function Welcome() {
  const added = useStored({ added: OWN_SITES })?.added ?? [];
  return (
    <main class="prose">
      <h1>
        <span class="logo" /> Welcome to Tilewise
      </h1>
      <p>
        Open Wordle, Quordle or Absurdle and play as usual. A panel beside the game updates after every guess. Reload
        any game that is already open.
      </p>
      <h2>How much help do you want?</h2>
      <Notices />
      {[...SITES, ...added.map(ownSite)].map((site) => (
        <SiteLevel key={site.id} site={site} />
      ))}
      <p>Your choice is saved at once, and the panel's ⚙ changes it later.</p>
      <h2>Other games</h2>
      <p>
        On any Wordle-like site, choose “Use Tilewise on this site” in the toolbar popup. For phone apps and paper,
        there is the <a href="solver.html">solver page</a>.
      </p>
      <p class="quiet">Tilewise never looks up the day's answer, and nothing leaves your browser. {NOT_AFFILIATED}</p>
    </main>
  );
}

showPage(<Welcome />);
