/** Tells a game's boards from the other grids that pages have. */
import { type Cell, full } from "./cell";
import { hueOf } from "./hue";

/** Letters fill a game from the top, one a tile. The row being typed may hold reminders of known letters anywhere. */
function filledInOrder(board: Cell[][]): boolean {
  const mark = ({ letter }: Cell): string => (letter ? (/^\p{L}$/u.test(letter) ? "x" : "?") : ".");
  return /^(x+ )*([x.]+ )?(\.+ )*$/.test(board.map((row) => `${row.map(mark).join("")} `).join(""));
}

const looksOf = (cells: Cell[]): Set<string> => new Set(cells.map((cell) => cell.look));

/** Black squares among the empty ones, several words that no colour has touched, or fields to type in. */
function isPuzzleOrForm(board: Cell[][], gameLike: boolean): boolean {
  const words = board.filter(full);
  const emptyLooks = looksOf(board.filter((row) => !full(row)).flat());
  const untouched = ({ look }: Cell): boolean => hueOf(look) === "neutral" && emptyLooks.has(look);
  return (
    board.filter((row) => looksOf(row.filter((cell) => !cell.letter)).size > 1).length > 1 ||
    (words.length > 1 && (emptyLooks.size ? words.flat().every(untouched) : looksOf(words.flat()).size === 1)) ||
    (!gameLike && Boolean(board[0]?.[0]?.element.querySelector("input, [contenteditable]")))
  );
}

/** `gameLike` is other evidence of a game: an on-screen keyboard, or a known address. */
export function isGame(boards: Cell[][][], gameLike: boolean): boolean {
  const [first = []] = boards;
  const named = boards.flat(2).some((cell) => cell.named && cell.letter);
  const tall = first.length >= 5 && first.length > (first[0]?.length ?? 0);
  // Some games add rows as they go.
  const growing = first.length >= 4 || boards.length >= 4 || (named && first.length > 1 && !first.every(full));
  return (tall || (gameLike && growing)) && boards.every(filledInOrder) && (named || !isPuzzleOrForm(first, gameLike));
}
