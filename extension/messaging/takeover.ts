/** After an update, the new content script tells the old one to stop. The page is all that the two share. */

const TAKEOVER = "tilewise-takeover";

/** Stops any older script in this page. The signal aborts when a newer one does the same. */
export function takeOverPage(): AbortSignal {
  document.dispatchEvent(new Event(TAKEOVER));
  const life = new AbortController();
  document.addEventListener(TAKEOVER, () => life.abort(), { signal: life.signal });
  return life.signal;
}
