import type * as wire from "./protocol.js";

export type * from "./protocol.js";

/** Every field but `game` has a default. */
export type Request = Pick<wire.Request, "game"> & Partial<wire.Request>;

export class Tilewise {
  /** Answers a request, however long that takes. */
  suggest(request: Request): wire.Response | wire.Failure;
  /** Replaces the dictionaries with exactly these lists; two empty ones bring them back. Throws if an entry is no word. */
  setLists(answers: string[], guesses?: string[]): void;
}
