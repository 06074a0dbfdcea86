/** The long lists that a game's review depends on. Each is kept once, and named by the games that use it. */
import * as v from "valibot";
import type { PlayedGame, StoredGame } from "./saved-game";
import { type Format, fingerprint, key, read, sealed } from "./store";

export const WORDS = "words:";
/** With spaces between. */
export const WORDS_FORMAT: Format<string> = { schema: v.string(), earlier: [] };

/** Earlier answers grow by one a day, so games share all their whole blocks. */
const BLOCK = 50;

/** The player's own lists. `id` changes whenever they do. */
export interface NamedLists {
  id: string;
  name: string;
  answers: string;
  guesses: string;
}

/** All that is needed to review a game. */
export interface Reviewable {
  played: PlayedGame;
  lists?: NamedLists;
}

export type Packed = Pick<StoredGame, "played" | "pastBlocks" | "lists">;

/** The game as it is stored, and the words that it names. */
export function packed({ played, lists }: Reviewable): { game: Packed; words: Map<string, string> } {
  const words = new Map<string, string>();
  const named = (name: string, text: string): string => {
    words.set(name, text);
    return name;
  };
  const past = played.pastExtra ?? [];
  const pastBlocks = Array.from({ length: Math.floor(past.length / BLOCK) }, (_, i) => {
    const text = past.slice(i * BLOCK, (i + 1) * BLOCK).join(" ");
    return named(fingerprint(text), text);
  });
  const game: Packed = { played, pastBlocks: undefined, lists: undefined };
  if (pastBlocks.length) {
    game.played = { ...played, pastExtra: past.slice(pastBlocks.length * BLOCK) };
    game.pastBlocks = pastBlocks;
  }
  if (lists) {
    const { answers, guesses } = namesOf(lists);
    game.lists = { name: lists.name, answers: named(answers, lists.answers), guesses: named(guesses, lists.guesses) };
  }
  return { game, words };
}

/** By the lists' id, since they may be megabytes long. */
export const namesOf = ({ id }: NamedLists) => ({
  answers: `answers-${fingerprint(id)}`,
  guesses: `guesses-${fingerprint(id)}`,
});

export const wordsNamedBy = ({ pastBlocks = [], lists }: Packed): string[] =>
  lists ? [...pastBlocks, lists.answers, lists.guesses] : pastBlocks;

export const wordEntries = (words: Iterable<[string, string]>): [string, unknown][] =>
  [...words].map(([name, text]) => [WORDS + name, sealed(WORDS_FORMAT, text)]);

async function keptWords(name: string): Promise<string> {
  const text = await read(key(WORDS + name, v.nullable(WORDS_FORMAT.schema), null));
  if (text === null) throw new Error("The word list of this game could not be kept, so it cannot be reviewed.");
  return text;
}

/** `current` serves for lists that there was no room to copy. */
export async function unpacked(game: Packed, current?: NamedLists): Promise<Reviewable> {
  const blocks = await Promise.all((game.pastBlocks ?? []).map(keptWords));
  const pastExtra = [...blocks.flatMap((text) => text.split(" ")), ...(game.played.pastExtra ?? [])];
  const played = blocks.length ? { ...game.played, pastExtra } : game.played;
  if (!game.lists) return { played };
  const { name, answers, guesses } = game.lists;
  if (current && namesOf(current).answers === answers) return { played, lists: current };
  return { played, lists: { id: answers, name, answers: await keptWords(answers), guesses: await keptWords(guesses) } };
}
