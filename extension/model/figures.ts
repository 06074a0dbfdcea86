/** A suggestion's figures over the boards in play, and the same in plain words. */

import { count, counted, percent, sum, upper } from "./format";
import type { Board, Suggestion } from "./protocol";

export interface BoardFigures {
  index: number;
  board: Board;
  bits: number;
  worst: number;
  expected: number;
  replies: number;
}

export function onOpenBoards(suggestion: Suggestion, boards: Board[]): BoardFigures[] {
  const all = boards.map((board, index) => ({
    index,
    board,
    bits: suggestion.bits[index] ?? 0,
    worst: suggestion.worstCase[index] ?? 0,
    expected: suggestion.expectedRemaining[index] ?? 0,
    replies: suggestion.replies[index] ?? 0,
  }));
  return all.filter(({ board }) => !board.solved && !board.hidden);
}

export function totals(
  suggestion: Suggestion,
  boards: Board[],
): { bits: number; worst: number; expected: number; replies: number } {
  const open = onOpenBoards(suggestion, boards);
  const total = (name: "bits" | "expected" | "replies"): number => sum(open.map((figures) => figures[name]));
  return {
    bits: total("bits"),
    worst: Math.max(0, ...open.map(({ worst }) => worst)),
    expected: total("expected"),
    replies: total("replies"),
  };
}

export function why(suggestion: Suggestion, boards: Board[], proven: boolean): string[] {
  const word = upper(suggestion.word);
  const open = onOpenBoards(suggestion, boards);
  const { bits, worst, expected, replies } = totals(suggestion, boards);
  const remaining = sum(open.map(({ board }) => board.remaining));
  const several = open.length > 1;
  const role =
    suggestion.solveChance >= 1
      ? `${word} is the one likely answer left${several ? " on a board, and playing it now also gives clues for the others" : ""}.`
      : suggestion.solveChance > 0
        ? `${word} could be ${several ? "an" : "the"} answer: a ${percent(suggestion.solveChance)} chance.`
        : `${word} is a probe: it is not a likely answer, but it tests the letters that tell the answers apart.`;
  if (remaining === 1) return [role];
  return [
    role,
    `It sorts the ${counted(remaining, "answer")}${several ? ` on ${open.length} boards` : ""} into ${counted(replies, "group")}, one for each reply. ` +
      `About ${expected.toFixed(1)} will be left, and at worst ${count(worst)}${several ? " on one board" : ""}.`,
    `That is ${bits.toFixed(1)} bits. One bit halves the answers, so more is better.`,
    ...(proven ? ["Every other guess was checked to the end of the game, and none does better."] : []),
  ];
}
