/** The rows entered so far and the one being typed. Every tile is a button that cycles its colour. */
import { COLOUR_NAMES, upper } from "../../model/format";
import type { EngineError } from "../../model/protocol";
import { coloursOf, type Entry, type HandGame, painted, rowsShown, withoutRow } from "./game";
import type { Edit } from "./use-game";

interface Props {
  game: HandGame;
  edit: Edit;
  /** The board that keys act on; outlined when there are several. */
  active: number;
  error?: EngineError;
}

function RowTiles({
  game,
  edit,
  active,
  error,
  entry,
  index,
  draft,
}: Props & { entry: Entry; index: number; draft: boolean }) {
  const paint = (board: number, tile: number): void =>
    edit((now) =>
      draft
        ? { ...now, draft: painted(now.draft, board, tile) }
        : { ...now, rows: now.rows.with(index, painted(now.rows[index] ?? entry, board, tile)) },
    );
  return (
    <div class="boards" data-many={game.boards > 1 || undefined}>
      {rowsShown(game).map((shown, board) => (
        <div
          key={board}
          class="tiles"
          data-active={(game.boards > 1 && board === active) || undefined}
          data-fault={(!draft && error?.row === index && (error.board ?? board) === board) || undefined}
        >
          {game.boards > 1 && <small aria-hidden="true">{board + 1}</small>}
          {Array.from({ length: game.length }, (_, tile) => {
            const letter = entry.word[tile];
            if (!letter || index >= shown)
              return <span key={tile} class="tile" data-void={index >= shown || undefined} />;
            const colour = coloursOf(entry, board)[tile] ?? "-";
            const suspect = !draft && error?.board === board && error.fix?.row === index && error.fix.tile === tile;
            const label = `Row ${index + 1}${game.boards > 1 ? `, board ${board + 1}` : ""}, letter ${tile + 1}, ${upper(letter)}: ${COLOUR_NAMES[colour]}`;
            return (
              <button
                key={tile}
                type="button"
                class="tile"
                data-colour={colour}
                data-suspect={suspect || undefined}
                aria-label={label}
                onClick={() => paint(board, tile)}
              >
                {upper(letter)}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

export function Rows({ open, ...props }: Props & { open: boolean }) {
  const { game, edit } = props;
  return (
    <ol class="rows" aria-label="Rows">
      {game.rows.map((entry, index) => {
        const draft = game.editing === index;
        return (
          <li key={index} data-draft={draft || undefined}>
            <RowTiles {...props} entry={draft ? game.draft : entry} index={index} draft={draft} />
            <div class="row-actions">
              <button
                type="button"
                class="icon"
                title="Retype the word"
                aria-label={`Retype row ${index + 1}`}
                onClick={() => edit((now) => ({ ...now, editing: index, draft: entry }))}
              >
                ✎
              </button>
              <button
                type="button"
                class="icon"
                title="Remove the row"
                aria-label={`Remove row ${index + 1}`}
                onClick={() => edit((now) => withoutRow(now, index))}
              >
                ×
              </button>
            </div>
          </li>
        );
      })}
      {open && game.editing === null && (
        <li data-draft>
          <RowTiles {...props} entry={game.draft} index={game.rows.length} draft />
          <div class="row-actions" />
        </li>
      )}
    </ol>
  );
}
