/** Bars of information. Every bar on show has one scale: `barScale`. */
import { type BoardFigures, barScale, onOpenBoards } from "../model/figures";
import { count } from "../model/format";
import type { Board, Suggestion } from "../model/protocol";

interface Props {
  suggestion: Suggestion;
  boards: Board[];
}

const share = (bits: number, scale: number): string => `${Math.min(100, (100 * bits) / scale)}%`;

/** One upright bar for each board in play; a lying one if there is only one board. */
export function Sparks({ suggestion, boards }: Props) {
  const scale = barScale(boards);
  return (
    <span class="sparks" aria-hidden="true" data-single={boards.length === 1 || undefined}>
      {onOpenBoards(suggestion, boards).map(({ index, bits, solves }) => (
        <i key={index} style={{ "--share": share(bits, scale) }} data-solves={solves || undefined} />
      ))}
    </span>
  );
}

/** The track is all that is unknown on the board, and the fill is what the reply is expected to tell. */
function Bar({ figures: { board, bits, worst }, scale }: { figures: BoardFigures; scale: number }) {
  return (
    <>
      <span class="bar" title={`${bits.toFixed(1)} of the ${board.uncertainty.toFixed(1)} bits still unknown`}>
        <i style={{ width: share(board.uncertainty, scale) }} />
        <i style={{ width: share(bits, scale) }} />
      </span>
      <span>{bits.toFixed(1)} bits</span>
      <span>
        <span class="roomy">at </span>worst {count(worst)}
        <span class="roomy"> left</span>
      </span>
    </>
  );
}

function solving({ index, board }: BoardFigures): string {
  return `✓ ${board.possible > 1 ? "should solve" : "solves"} board ${index + 1}`;
}

/** One labelled bar a board; past four boards, only for the focused one and those that the word solves. */
export function Bars({ suggestion, boards, focus }: Props & { focus: number | null }) {
  const open = onOpenBoards(suggestion, boards);
  const many = open.length > 4;
  const shown = open.filter(({ index, solves }) => !many || solves || index === focus);
  const several = boards.length > 1;
  if (!several && open[0]?.solves) return null;
  return (
    <>
      {many && <Sparks suggestion={suggestion} boards={boards} />}
      <ul class="bars" data-several={several || undefined}>
        {shown.map((figures) => (
          <li key={figures.index} data-dim={(focus !== null && focus !== figures.index) || undefined}>
            {several && (
              <b>
                <span class="unseen">Board </span>
                {figures.index + 1}
              </b>
            )}
            {figures.solves ? (
              <span class="solves">{solving(figures)}</span>
            ) : figures.board.remaining === 1 ? (
              <span class="known">one answer left, to play later</span>
            ) : (
              <Bar figures={figures} scale={barScale(boards)} />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
