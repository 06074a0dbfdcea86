/** The game on the page: undo, and saving. Each tab keeps its own; a new tab starts from the latest. */

import { useState } from "preact/hooks";
import * as v from "valibot";
import { gameInHash } from "../../messaging/handover";
import { key, notify, read, write } from "../../storage/store";
import { fromPlayed, HandGame, NEW_GAME } from "./game";

const LATEST = key("solver", HandGame, NEW_GAME);
const TabCopy = v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(1), data: HandGame }));
const UNDO_STEPS = 200;

function save(game: HandGame): void {
  write(LATEST, game).catch(notify);
  sessionStorage.setItem(LATEST.name, JSON.stringify({ version: 1, data: game }));
}

/** The states to start with, oldest first. A game handed over in the address can be undone. */
export async function openingStates(): Promise<HandGame[]> {
  const own = v.safeParse(TabCopy, sessionStorage.getItem(LATEST.name));
  const saved = own.success ? own.output.data : await read(LATEST);
  const handed = gameInHash(location.hash);
  if (!handed) return [saved];
  history.replaceState(null, "", location.pathname);
  const game = fromPlayed(saved, handed);
  save(game);
  return [saved, game];
}

export type Edit = (change: (game: HandGame) => HandGame) => void;

export function useGame(opening: HandGame[]): { game: HandGame; edit: Edit; undo?: () => void } {
  // Edits apply at once, so that keys typed faster than the page draws are all kept.
  const [states] = useState(opening);
  const [, redraw] = useState({});
  const current = (): HandGame => states.at(-1) ?? NEW_GAME;
  const changed = (): void => {
    redraw({});
    save(current());
  };
  const edit: Edit = (change) => {
    const [before, after] = [current(), change(current())];
    if (after === before) return;
    // Typing and colouring the draft is one step, undone with the row.
    const onlyDraft = (a?: HandGame, b?: HandGame): boolean =>
      JSON.stringify({ ...a, draft: 0 }) === JSON.stringify({ ...b, draft: 0 });
    if (onlyDraft(before, after) && onlyDraft(states.at(-2), before)) states.pop();
    states.push(after);
    states.splice(0, states.length - UNDO_STEPS);
    changed();
  };
  const undo = (): void => {
    if (states.length > 1) states.pop();
    changed();
  };
  return { game: current(), edit, undo: states.length > 1 ? undo : undefined };
}
