/** What may be said below the top level of hints, where nothing may show the answer or confirm a guess at it. */
import { isOpen, totals } from "../model/figures";
import type { Board, Row, Suggestion } from "../model/protocol";

/** With fewer answers than this on a board, how a word splits them comes too near to naming them. */
const FEWEST_TO_RATE = 3;

const SHARES_OF_BEST = [
  [0.9, "It should tell you a lot."],
  [0.7, "It should tell you a fair amount."],
  [0, "It would tell you little. Other words tell much more."],
] as const;

/** Judges a word by its information alone, which does not say whether it is an answer. */
export function blindVerdict(own: Suggestion, best: Suggestion, boards: Board[]): string {
  if (boards.filter(isOpen).every(({ remaining }) => remaining < FEWEST_TO_RATE))
    return "So few answers are left that a rating would give them away.";
  const [told, toldByBest] = [totals(own, boards).bits, totals(best, boards).bits];
  const [, verdict] = SHARES_OF_BEST.find(([share]) => told >= share * toldByBest) ?? SHARES_OF_BEST[2];
  return verdict;
}

/**
 * The places at which `word` has a letter that the player has already seen green, on the open board where most are.
 * One place is always left out, so that the word is never shown unasked.
 */
export function greenPlaces(word: string, rows: Row[], boards: Board[]): number[] {
  const letters = [...word];
  const isGreen = (board: number, place: number): boolean =>
    rows.some(({ guess, colours }) => colours[board]?.[place] === "g" && [...guess][place] === letters[place]);
  const byBoard = boards.map((board, index) => [...letters.keys()].filter((i) => isOpen(board) && isGreen(index, i)));
  const [most = []] = byBoard.sort((a, b) => b.length - a.length);
  return most.slice(0, letters.length - 1);
}
