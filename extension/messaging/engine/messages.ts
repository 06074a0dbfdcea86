/** What passes between a client and the engine's worker. */
import type { EngineError, ListColumn, Request, Response, Skipped } from "../../model/protocol";

/** It has no words while one of its `columns` is still to be chosen. */
export interface ReadList {
  /** With spaces between. */
  words: string;
  count: number;
  skipped: Skipped[];
  /** What was assumed, as sentences. */
  notes: string[];
  /** Each length of word with how many have it, and the commonest. */
  lengths: [number, number][];
  length: number;
  /** The columns that hold words, if there are several; and the number of the one that was read, or `all`. */
  columns: ListColumn[];
  column?: string;
}

/** A player's own lists, with spaces between the words. `id` changes whenever they do. */
export interface Lists {
  id: string;
  answers: string;
  guesses: string;
}

export type Task = { request: Request; lists?: Lists } | { file: ArrayBuffer; column?: string };

/** A newer message on a channel cancels the older. One with no task only cancels. */
export interface Ask {
  channel: string;
  serial: number;
  task?: Task;
}

export interface Progress {
  progress: number;
  done: boolean;
  /** The word list being fetched. */
  loading?: string;
  response?: Response;
  list?: ReadList;
  error?: EngineError;
}

export interface Update extends Progress {
  channel: string;
  serial: number;
}

export interface Link {
  send(ask: Ask): void;
  close(): void;
}

/** Opens a link to the engine. After `lost` the link is dead, and its tasks with it. */
export type Connect = (receive: (update: Update) => void, lost: () => void) => Link;
