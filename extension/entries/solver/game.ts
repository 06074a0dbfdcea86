/** A game entered by hand, and the edits that can be made to it. */

import * as v from "valibot";
import { DAILY_GAME, hasPastAnswers, takesTarget } from "../../model/games";
import type { Request, Row } from "../../model/protocol";
import { DEFAULTS, LIMIT, SPECS } from "../../model/protocol";
import {
  BoardCount,
  Dictionary,
  Game,
  GuessLimit,
  Mode,
  Strategy,
  Word,
  WordLength,
  within,
} from "../../model/schemas";
import type { PlayedGame } from "../../storage/saved-game";

/** Every board has a colour for every tile, whether or not it shows the row, so that no edit loses any. */
const Entry = v.object({ word: v.string(), colours: v.array(v.string()) });
export type Entry = v.InferOutput<typeof Entry>;

export const HandGame = v.object({
  game: Game,
  boards: BoardCount,
  length: WordLength,
  maxGuesses: v.nullable(GuessLimit),
  mode: Mode,
  strategy: Strategy,
  dictionary: v.union([Dictionary, v.literal("own")]),
  sequence: v.boolean(),
  shortGuesses: v.boolean(),
  past: v.boolean(),
  opener: v.nullable(Word),
  target: v.nullable(Word),
  refused: v.array(Word),
  rows: v.array(Entry),
  /** The row being typed, and the place of the row that it will replace. */
  draft: Entry,
  editing: v.nullable(within(0, LIMIT.rows)),
  /** For each board marked complete, how many rows it had then. */
  complete: v.record(v.string(), within(0, LIMIT.rows)),
});
export type HandGame = v.InferOutput<typeof HandGame>;

export const BLANK: Entry = { word: "", colours: [] };
const EMPTY = { rows: [], draft: BLANK, editing: null, complete: {} };

function usualRules(game: HandGame["game"]) {
  const { boards, length } = SPECS[game];
  return { game, boards, length, maxGuesses: null, sequence: false, shortGuesses: false, target: null };
}

export const NEW_GAME: HandGame = {
  ...usualRules(DAILY_GAME),
  mode: DEFAULTS.mode,
  strategy: DEFAULTS.strategy,
  dictionary: DEFAULTS.dictionary,
  past: false,
  opener: null,
  refused: [],
  ...EMPTY,
};

export const cleared = (game: HandGame): HandGame => ({ ...game, ...EMPTY });

/** The typed words carry over where they still fit. */
export function withGame(game: HandGame, name: HandGame["game"]): HandGame {
  const rules = usualRules(name);
  return { ...(game.length === rules.length ? game : cleared(game)), ...rules, refused: [] };
}

export const coloursOf = ({ word, colours }: Entry, board: number): string =>
  (colours[board] ?? "").padEnd(LIMIT.longestWord, "-").slice(0, word.length);

export function painted(entry: Entry, board: number, tile: number, colour?: string): Entry {
  const old = coloursOf(entry, board);
  const next = colour ?? { "-": "y", y: "g" }[old[tile] ?? ""] ?? "-";
  const colours = Array.from({ length: Math.max(entry.colours.length, board + 1) }, (_, i) => entry.colours[i] ?? "");
  return { ...entry, colours: colours.with(board, old.slice(0, tile) + next + old.slice(tile + 1)) };
}

/** The draft with another word, keeping the colours of the tiles that remain. */
export function retyped(game: HandGame, word: string): HandGame {
  const keep = game.editing === null ? word.length : LIMIT.longestWord;
  return { ...game, draft: { word, colours: game.draft.colours.map((colours) => colours.slice(0, keep)) } };
}

export const canCommit = ({ draft, length, shortGuesses }: HandGame): boolean =>
  draft.word.length === length || (shortGuesses && draft.word.length >= LIMIT.shortestWord);

export function committed(game: HandGame): HandGame {
  const rows = game.editing === null ? [...game.rows, game.draft] : game.rows.with(game.editing, game.draft);
  return { ...game, rows, draft: BLANK, editing: null };
}

export function withoutRow(game: HandGame, index: number): HandGame {
  const complete = Object.entries(game.complete).map(([board, rows]) => [board, rows > index ? rows - 1 : rows]);
  const draft = game.editing === null ? game.draft : BLANK;
  return { ...game, rows: game.rows.toSpliced(index, 1), complete: Object.fromEntries(complete), draft, editing: null };
}

/** For each board, how many rows it shows: none while it waits in a sequence, and no more once it is done. */
export function rowsShown(game: HandGame): number[] {
  let waiting = false;
  return Array.from({ length: game.boards }, (_, board) => {
    if (waiting) return 0;
    const won = game.rows.findIndex((row) => coloursOf(row, board) === "g".repeat(game.length));
    const end = Math.min(won < 0 ? Infinity : won + 1, game.complete[board] ?? Infinity);
    waiting = game.sequence && end === Infinity;
    return end;
  });
}

export function requestOf(game: HandGame): Request {
  const { boards, length, mode, strategy, dictionary, sequence, shortGuesses } = game;
  const shown = rowsShown(game);
  const row = (entry: Entry, index: number): Row => ({
    guess: entry.word,
    colours: shown.map((rows, board) => (index < rows ? coloursOf(entry, board) : null)),
  });
  return {
    ...{ game: game.game, boards, length, mode, strategy, sequence, shortGuesses },
    rows: game.rows.map(row),
    maxGuesses: game.maxGuesses ?? undefined,
    dictionary: dictionary === "own" ? "game" : dictionary,
    past: game.past && hasPastAnswers(game.game),
    opener: game.opener ?? undefined,
    target: (takesTarget(game.game) && game.target) || undefined,
    exclude: game.refused,
    complete: Object.keys(game.complete)
      .map(Number)
      .filter((board) => board < boards),
  };
}

/** A game from the live panel or the history, with the player's own preferences from `base`. */
export function fromPlayed(base: HandGame, { rows, complete = [], ...rules }: PlayedGame): HandGame {
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  return {
    ...withGame(cleared(base), rules.game),
    ...Object.fromEntries(given),
    rows: rows.map(({ guess, colours }) => ({ word: guess, colours: colours.map((board) => board ?? "") })),
    complete: Object.fromEntries(complete.map((board) => [board, rows.filter((row) => row.colours[board]).length])),
  };
}
