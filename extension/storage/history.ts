/** Finished games, one entry each. */

import * as v from "valibot";
import { megabytes } from "../model/format";
import { LIMIT, rowNotation } from "../model/protocol";
import { BoardCount, Dictionary, Game, GuessLimit, Mode, Pattern, Word, WordLength, within } from "../model/schemas";
import { backend } from "./backend";
import { FORMAT_VERSION, fingerprint, type Key, key, read, readAll, write } from "./store";

const PREFIX = "game:";
const MOST_IMPORT_BYTES = 20_000_000;

const Colours = v.pipe(v.array(v.nullable(Pattern)), v.maxLength(LIMIT.boards));

/** The part of a request that says what was played, and under which rules. */
export const PlayedGame = v.object({
  game: Game,
  rows: v.pipe(v.array(v.object({ guess: Word, colours: Colours })), v.maxLength(LIMIT.rows)),
  boards: v.optional(BoardCount),
  length: v.optional(WordLength),
  maxGuesses: v.optional(GuessLimit),
  mode: v.optional(Mode),
  dictionary: v.optional(Dictionary),
  sequence: v.optional(v.boolean()),
  shortGuesses: v.optional(v.boolean()),
  past: v.optional(v.boolean()),
  target: v.optional(Word),
  complete: v.optional(v.array(within(0, LIMIT.boards - 1))),
});
export type PlayedGame = v.InferOutput<typeof PlayedGame>;

const SavedGame = v.object({
  finishedAt: v.pipe(v.string(), v.isoTimestamp()),
  site: v.pipe(v.string(), v.maxLength(300)),
  played: PlayedGame,
  won: v.boolean(),
  skill: within(0, 100),
  luck: v.optional(within(0, 100)),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

/** Named by its rows, so that reloading a finished game does not save it twice. */
const keyOf = (game: SavedGame): Key<SavedGame | null> =>
  key(PREFIX + fingerprint(`${game.site} ${rowNotation(game.played.rows)}`), v.nullable(SavedGame), null);

async function add(game: SavedGame): Promise<boolean> {
  const known = await read(keyOf(game));
  if (!known) await write(keyOf(game), game);
  return !known;
}

/** Takes a `FinishedGame` with a `site`, and keeps only the fields of a saved one. */
export async function saveGame(game: unknown): Promise<void> {
  await add(v.parse(SavedGame, game));
}

/** Oldest first. */
export const savedGames = async (): Promise<SavedGame[]> =>
  (await readAll(PREFIX, SavedGame)).sort((a, b) => a.finishedAt.localeCompare(b.finishedAt));

export const deleteGame = (game: SavedGame): Promise<void> => backend.remove(keyOf(game).name);

export const exportGames = (games: SavedGame[]): string => JSON.stringify({ version: FORMAT_VERSION, games });

/** Adds the games of an exported file, all or none. Returns how many were new. */
export async function importGames(file: File): Promise<number> {
  if (file.size > MOST_IMPORT_BYTES)
    throw new Error(`${file.name} is over the limit of ${megabytes(MOST_IMPORT_BYTES)}.`);
  const json: unknown = await new Response(file).json().catch(() => {
    throw new Error(`${file.name} is not JSON, so it is not an export of Tilewise games.`);
  });
  const parsed = v.safeParse(v.object({ version: v.literal(FORMAT_VERSION), games: v.array(SavedGame) }), json, {
    abortEarly: true,
  });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0]) ?? "its top level";
    const cause = place === "version" ? `its format version is not ${FORMAT_VERSION}` : `${place} is missing or wrong`;
    throw new Error(`${file.name} was not imported: ${cause}.`);
  }
  let added = 0;
  for (const game of parsed.output.games) added += Number(await add(game));
  return added;
}
