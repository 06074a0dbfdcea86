/** The on-screen keyboard, and what any key does. */
import { COLOUR_NAMES, upper } from "../../model/format";
import { canCommit, coloursOf, committed, type HandGame, painted, retyped, rowsShown } from "./game";

const LAYOUT = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const STRENGTH = "-yg";

/** A letter is typed; once the row is full it cycles its tiles, as the digits do. */
export function pressed(game: HandGame, key: string, board: number): HandGame {
  const { draft } = game;
  if (key === "Enter") return canCommit(game) ? committed(game) : game;
  if (key === "Backspace") return retyped(game, draft.word.slice(0, -1));
  if (/^[1-9]$/.test(key))
    return Number(key) > draft.word.length ? game : { ...game, draft: painted(draft, board, Number(key) - 1) };
  const letter = key.toLowerCase();
  if (letter.length !== 1 || !/\p{L}/u.test(letter)) return game;
  if (draft.word.length < game.length) return retyped(game, draft.word + letter);
  // Copies of a letter count up like digits, so that every combination can be reached.
  let entry = draft;
  for (const tile of [...draft.word].flatMap((other, i) => (other === letter ? [i] : []))) {
    entry = painted(entry, board, tile);
    if (coloursOf(entry, board)[tile] !== "-") break;
  }
  return { ...game, draft: entry };
}

/** The strongest colour that each letter has had on a board. */
function known(game: HandGame, board: number): Map<string, string> {
  const colours = new Map<string, string>();
  for (const entry of [...game.rows, ...(canCommit(game) ? [game.draft] : [])].slice(0, rowsShown(game)[board])) {
    for (const [i, colour] of [...coloursOf(entry, board)].entries()) {
      const letter = entry.word[i] ?? "";
      if (STRENGTH.indexOf(colour) >= STRENGTH.indexOf(colours.get(letter) ?? "-")) colours.set(letter, colour);
    }
  }
  return colours;
}

export function Keyboard({
  game,
  board,
  extra,
  press,
}: {
  game: HandGame;
  board: number;
  extra: string;
  press(key: string): void;
}) {
  const colours = known(game, board);
  const letterKey = (letter: string) => {
    const colour = colours.get(letter);
    return (
      <button
        key={letter}
        type="button"
        class="tile"
        data-colour={colour}
        aria-label={upper(letter) + (colour ? `, ${COLOUR_NAMES[colour]}` : "")}
        onClick={() => press(letter)}
      >
        {upper(letter)}
      </button>
    );
  };
  return (
    <fieldset class="keyboard" aria-label={game.boards > 1 ? `Keyboard for board ${board + 1}` : "Keyboard"}>
      {[...(extra.match(/.{1,10}/g) ?? []), ...LAYOUT].map((row) => (
        <div key={row}>
          {row === LAYOUT[2] && (
            <button type="button" class="tile wide" disabled={!canCommit(game)} onClick={() => press("Enter")}>
              Enter
            </button>
          )}
          {[...row].map(letterKey)}
          {row === LAYOUT[2] && (
            <button type="button" class="tile wide" aria-label="Backspace" onClick={() => press("Backspace")}>
              ⌫
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
