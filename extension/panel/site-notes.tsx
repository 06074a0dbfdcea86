/** What the panel has learned of the game's own words and rules, and what it must ask about them. */
import type { Send, View } from "../messaging/view";
import { upper } from "../model/format";
import { Alert } from "../ui/controls";
import { LanguageChoice, LanguageNote } from "./language";

interface Props {
  view: View;
  send: Send;
}

export function WasItEntered({ word, send }: { word: string; send: Send }) {
  return (
    <>
      <p>Did the game take it?</p>
      <div class="actions">
        <button type="button" onClick={() => send({ type: "entered", entered: true, word })}>
          Yes, every letter missed
        </button>
        <button type="button" data-action="refuse" onClick={() => send({ type: "entered", entered: false, word })}>
          No
        </button>
      </div>
    </>
  );
}

function Misfit({ view, send }: Props) {
  const { settings } = view;
  return (
    <Alert>
      <strong>The word list seems not to fit this game,</strong> which has refused several suggestions.
      {!settings.ownList && <LanguageChoice view={view} send={send} />}
      <div class="actions">
        <button type="button" onClick={() => send({ type: "set", name: "ownList", value: !settings.ownList })}>
          {settings.ownList ? "Use Tilewise's list" : "Use my own list"}
        </button>
        <button type="button" class="link" onClick={() => send({ type: "keep-list" })}>
          Keep this one
        </button>
      </div>
    </Alert>
  );
}

/** These come before the advice, because they say how far to trust it. */
export function SiteNotes({ view, send }: Props) {
  const { refused, misfit, ownList } = view.words;
  return (
    <>
      <LanguageNote view={view} send={send} />
      {ownList === null && (
        <Alert>
          <p>This site is set to use your own list, but you have imported none. Tilewise's is standing in.</p>
          <button type="button" onClick={() => send({ type: "lists" })}>
            Import a list
          </button>
        </Alert>
      )}
      {misfit && <Misfit view={view} send={send} />}
      {refused.length > 0 && (
        <p class="quiet" role="status">
          The game did not take {refused.map(upper).join(", ")}.{" "}
          <button type="button" class="link" onClick={() => send({ type: "allow" })}>
            Allow again
          </button>
        </p>
      )}
    </>
  );
}
