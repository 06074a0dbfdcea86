/** The panel: a view in, pixels out. It is the same in the page and in the browser's sidebar. */

import { useState } from "preact/hooks";
import type { Send, View } from "../messaging/view";
import { takesTarget } from "../model/games";
import { DEFAULTS } from "../model/protocol";
import { Alert, CopyButton, WordField } from "../ui/controls";
import { Advice } from "./advice";
import { AsRead } from "./as-read";
import { PanelSettings } from "./settings";

function Body({ view, send }: { view: View; send: Send }) {
  const { analysis, settings, unreadable } = view;
  if (view.outdated && !analysis.response)
    return <Alert>Tilewise was updated or turned off. Reload this page to go on; your game is kept by the site.</Alert>;
  const solver = (
    <button type="button" class={unreadable ? "" : "link"} onClick={() => send({ type: "solver" })}>
      {analysis.request ? "Open in solver" : "Open the solver page"}
    </button>
  );
  return (
    <>
      {unreadable ? (
        <Alert>
          <strong>Tilewise is not sure of this board, so it gives no advice.</strong>
          <p>{unreadable.cause}</p>
        </Alert>
      ) : (
        <Advice analysis={analysis} level={settings.level} position={view.position} focus={view.focus} send={send} />
      )}
      {analysis.request && takesTarget(analysis.request.game) && (
        <WordField label="Challenge target" value={view.target} onChange={(word) => send({ type: "target", word })} />
      )}
      {view.asRead && <AsRead view={view} send={send} />}
      <div class="actions">
        {solver}
        {unreadable && <CopyButton label="Copy a report" text={unreadable.report} />}
      </div>
    </>
  );
}

export function Panel({ view, send, onCollapse }: { view: View; send: Send; onCollapse?(): void }) {
  const [configuring, setConfiguring] = useState(false);
  const mode = view.analysis.request?.mode ?? DEFAULTS.mode;
  return (
    <div class="panel">
      <div class="top">
        <span class="logo" />
        <h2>
          Tilewise <span class="quiet">· {view.site.name}</span>
        </h2>
        {mode !== "normal" && <span class="badge">{mode}</span>}
        <button
          type="button"
          class="icon"
          aria-label={configuring ? "Done with settings" : "Settings"}
          title="Settings"
          aria-expanded={configuring}
          onClick={() => setConfiguring(!configuring)}
        >
          {configuring ? "Done" : "⚙\ufe0e"}
        </button>
        {onCollapse && (
          <button type="button" class="icon" aria-label="Collapse" title="Collapse" onClick={onCollapse}>
            –
          </button>
        )}
      </div>
      {view.notice && (
        <Alert>
          <p>{view.notice}</p>
          <button type="button" onClick={() => send({ type: "dismiss" })}>
            OK
          </button>
        </Alert>
      )}
      {configuring && <PanelSettings view={view} send={send} />}
      <div class="body" hidden={configuring}>
        <Body view={view} send={send} />
      </div>
    </div>
  );
}
