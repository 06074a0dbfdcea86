/** A game handed to the solver page, in the hash of its address. */
import * as v from "valibot";
import { PlayedGame } from "../storage/history";

export const hashWithGame = (game: object): string => `#game=${encodeURIComponent(JSON.stringify(game))}`;

/** Nothing if the hash holds no game, or a damaged one. */
export function gameInHash(hash: string): PlayedGame | undefined {
  const json = new URLSearchParams(hash.slice(1)).get("game");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), PlayedGame), json);
  return parsed.success ? parsed.output : undefined;
}
