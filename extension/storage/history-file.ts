/** Games as a file: export and import. */
import * as v from "valibot";
import { megabytes } from "../model/format";
import { WORDS, WORDS_FORMAT, wordsNamedBy } from "./game-words";
import { addGames, type History } from "./history";
import { GAME_FORMAT, GameOfVersion1, idInVersion1, Name, type SavedGame, StoredGame } from "./saved-game";
import { openAll, type Versions, versionOf } from "./store";

/** Room for the games and for two pairs of the longest lists. */
export const MOST_IMPORT_BYTES = 100_000_000;
/** Games checked between two reports of progress. */
const BATCH = 1000;

const EXPORTED: Versions<SavedGame> = [
  v.pipe(
    GameOfVersion1,
    v.transform((game) => ({ ...game, id: idInVersion1(game.site, game.played.rows) })),
  ),
  v.object({ ...StoredGame.entries, id: Name }),
];

const Export = v.object({
  version: v.number(),
  games: v.array(v.unknown()),
  words: v.optional(v.record(Name, WORDS_FORMAT.schema), {}),
});

export async function exportGames({ games, entries }: History): Promise<string> {
  const needed = new Set(games.flatMap(wordsNamedBy));
  const words = [...(await openAll(entries, WORDS, WORDS_FORMAT))].filter(([name]) => needed.has(name));
  return JSON.stringify({ version: versionOf(GAME_FORMAT), games, words: Object.fromEntries(words) });
}

/** Adds the games of an exported file, all or none. Returns how many were new. */
export async function importGames(file: File, onProgress?: (share: number) => void): Promise<number> {
  const refusal = (cause: string): Error => new Error(`${file.name} was not imported: ${cause}`);
  if (file.size > MOST_IMPORT_BYTES) throw refusal(`it is over the limit of ${megabytes(MOST_IMPORT_BYTES)}.`);
  const json: unknown = await new Response(file).json().catch(() => {
    throw refusal("it is not JSON, so it is not an export of Tilewise games.");
  });
  const whole = v.safeParse(Export, json, { abortEarly: true });
  if (!whole.success) throw refusal(`${v.getDotPath(whole.issues[0]) ?? "its top level"} is missing or wrong.`);
  const { version, words } = whole.output;
  const schema = EXPORTED[version - 1];
  if (!schema) throw refusal(`its format version is ${version}, and this Tilewise reads 1 to ${EXPORTED.length}.`);
  const games: SavedGame[] = [];
  for (const [i, game] of whole.output.games.entries()) {
    if (i % BATCH === 0) {
      onProgress?.(i / whole.output.games.length);
      await new Promise((drawn) => setTimeout(drawn));
    }
    const parsed = v.safeParse(schema, game, { abortEarly: true });
    if (!parsed.success)
      throw refusal(`in game ${i + 1}, ${v.getDotPath(parsed.issues[0]) ?? "everything"} is missing or wrong.`);
    games.push(parsed.output);
  }
  onProgress?.(1);
  return addGames(games, new Map(Object.entries(words))).catch((error) => {
    throw new Error(`No game of ${file.name} was imported. ${error.message}`);
  });
}
