/** What the solver page is opened on, in the hash of its address: a game, or one of its sections. */
import * as v from "valibot";
import { PlayedGame } from "../storage/saved-game";
import { siteKeys } from "../storage/settings";

/** `level` is the panel's level of hints, which the solver keeps until the player asks for more. */
const HandedGame = v.object({ ...PlayedGame.entries, level: v.optional(siteKeys("").level.schema) });
export type HandedGame = v.InferOutput<typeof HandedGame>;

export const HISTORY_HASH = "#history";
export const LISTS_HASH = "#lists";

export const hashWithGame = (game: object): string => `#game=${encodeURIComponent(JSON.stringify(game))}`;

/** Nothing if the hash holds no game, or a damaged one. */
export function gameInHash(hash: string): HandedGame | undefined {
  const json = new URLSearchParams(hash.slice(1)).get("game");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), HandedGame), json);
  return parsed.success ? parsed.output : undefined;
}
