/** What a game entered by hand shows, and how it becomes a request. */
import type { HandedGame } from "../../messaging/handover";
import { hasPastAnswers, takesTarget, usualGuessLimit } from "../../model/games";
import { DEFAULTS, type Language, LIMIT, type Request, type Row } from "../../model/protocol";
import { type Entry, type HandGame, NEW_GAME, UNPLAYED, usualRules } from "./hand-game";

export const coloursOf = ({ word, colours }: Entry, board: number): string =>
  (colours[board] ?? "").padEnd(LIMIT.longestWord, "-").slice(0, word.length);

export const solves = (game: HandGame, entry: Entry, board: number): boolean =>
  coloursOf(entry, board) === "g".repeat(game.length);

/** For each board, how many rows it shows: none while it waits in a sequence, and no more once it is done. */
export function rowsShown(game: HandGame): number[] {
  let waiting = false;
  return Array.from({ length: game.boards }, (_, board) => {
    if (waiting) return 0;
    const won = game.rows.findIndex((row) => solves(game, row, board));
    const end = Math.min(won < 0 ? Infinity : won + 1, game.complete[board] ?? Infinity);
    waiting = game.sequence && end === Infinity;
    return end;
  });
}

/** The boards that show the row at `index`; by default, the next one. */
export const boardsInPlay = (game: HandGame, index = game.rows.length): number[] =>
  rowsShown(game).flatMap((rows, board) => (rows > index ? [board] : []));

/** The first board that shows a row whose colours nobody gave, as when a sequence has just revealed it. */
export function uncheckedBoard(game: HandGame): number | undefined {
  const board = rowsShown(game).findIndex((shown, board) =>
    game.rows.slice(0, shown).some(({ unchecked }) => unchecked?.includes(board)),
  );
  return board < 0 ? undefined : board;
}

/** Known without the engine, so that a game is saved even if the page closes before it answers. */
export function isOver(game: HandGame): boolean {
  const limit = game.maxGuesses ?? usualGuessLimit(game.game, game.boards) ?? LIMIT.rows;
  return game.rows.length > 0 && (game.rows.length >= limit || !boardsInPlay(game).length);
}

export function isWon(game: HandGame): boolean {
  const missesTarget = takesTarget(game.game) && game.target !== null && game.target !== game.rows.at(-1)?.word;
  return isOver(game) && !boardsInPlay(game).length && !missesTarget;
}

/** The row that keys act on. */
export const typedEntry = (game: HandGame): Entry => game.editing?.entry ?? game.draft;

export function canCommit(game: HandGame): boolean {
  const { length } = typedEntry(game).word;
  return length === game.length || (game.shortGuesses && length >= LIMIT.shortestWord);
}

/** The player's own lists keep their accents, as only the default language lets them. */
export const languageOf = ({ language, dictionary }: HandGame): Language =>
  (dictionary !== "own" && language) || DEFAULTS.language;

/** A request and a saved game name only a language other than the default. */
export const namedLanguage = (language?: Language): Language | undefined =>
  language === DEFAULTS.language ? undefined : language;

/** `pastAnswers` are the player's own. A won game's answer may be among them, which its review must not know. */
export function requestOf(game: HandGame, pastAnswers: string[] = []): Request {
  const { boards, length, mode, strategy, dictionary, vocabulary, sequence, shortGuesses } = game;
  const shown = rowsShown(game);
  const row = (entry: Entry, index: number): Row => ({
    guess: entry.word,
    colours: shown.map((rows, board) => (index < rows ? coloursOf(entry, board) : null)),
  });
  const language = namedLanguage(languageOf(game));
  const past = game.past && hasPastAnswers(game.game) && !language;
  const answer = isWon(game) ? game.rows.at(-1)?.word : undefined;
  return {
    ...{ game: game.game, boards, length, mode, strategy, vocabulary, sequence, shortGuesses, past },
    rows: game.rows.map(row),
    maxGuesses: game.maxGuesses ?? undefined,
    language,
    dictionary: dictionary === "own" ? "game" : dictionary,
    pastExtra: past ? pastAnswers.filter((word) => word !== answer) : [],
    opener: game.opener ?? undefined,
    target: (takesTarget(game.game) && game.target) || undefined,
    exclude: game.refused,
    colouring: game.colouring,
    firstLetter: game.firstLetter,
    complete: Object.keys(game.complete)
      .map(Number)
      .filter((board) => board < boards),
  };
}

/** A game from a panel or from History. What it does not say is as usual, but for the player's strategy and opener. */
export function fromPlayed(base: HandGame, played: HandedGame): HandGame {
  const { rows, complete = [], exclude = [], pastExtra, pastReplaces, answers, ...rules } = played;
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  const entryOf = ({ guess, colours }: Row): Entry => {
    const entry = { word: guess, colours: colours.map((board) => board ?? "") };
    const unchecked = colours.flatMap((marks, board) => (marks === null ? [board] : []));
    return unchecked.length ? { ...entry, unchecked } : entry;
  };
  const game: HandGame = {
    ...base,
    ...usualRules(played.game),
    ...UNPLAYED,
    ...{ mode: NEW_GAME.mode, dictionary: NEW_GAME.dictionary, vocabulary: NEW_GAME.vocabulary, past: NEW_GAME.past },
    language: undefined,
    boards: rows[0]?.colours.length || usualRules(played.game).boards,
    ...Object.fromEntries(given),
    refused: exclude,
    rows: rows.map(entryOf),
    complete: Object.fromEntries(complete.map((board) => [board, rows.filter((row) => row.colours[board]).length])),
  };
  return { ...game, tryout: isOver(game) };
}
