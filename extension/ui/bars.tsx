/** Bars of information. Every bar on show has one scale: `barScale`. */
import { type BoardFigures, barScale, onOpenBoards, totals } from "../model/figures";
import { bitsFigure, count } from "../model/format";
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
        <i
          key={index}
          style={{ "--share": share(bits, scale) }}
          data-solves={solves || undefined}
          data-board={index + 1}
        />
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
      <span>{bitsFigure(bits)} bits</span>
      <span>
        <span class="roomy">at </span>worst {count(worst)}
        <span class="roomy"> left</span>
      </span>
    </>
  );
}

/** Words in place of a bar, where "0.0 bits" would say nothing. */
function OnBoard({ figures, scale }: { figures: BoardFigures; scale: number }) {
  const { index, board, solves, replies } = figures;
  if (solves) {
    return (
      <span class="solves">
        ✓ {board.possible > 1 ? "likely solves" : "solves"} board {index + 1}
      </span>
    );
  }
  if (board.remaining === 1) return <span class="known">one answer left, to play later</span>;
  if (replies === 1) return <span class="known">tells nothing new here</span>;
  return <Bar figures={figures} scale={scale} />;
}

/** One labelled bar a board; past four boards, only for the focused one and those that the word solves. */
export function Bars({ suggestion, boards, focus }: Props & { focus: number | null }) {
  const open = onOpenBoards(suggestion, boards);
  const many = open.length > 4;
  const shown = open.filter(({ index, solves }) => !many || solves || index === focus);
  const total = totals(suggestion, boards);
  const several = boards.length > 1;
  if (!several && open[0]?.solves) return null;
  return (
    <>
      {many && (
        <div class="skyline" data-labelled={open.length <= 16 || undefined}>
          <Sparks suggestion={suggestion} boards={boards} />
          <p>
            {bitsFigure(total.bits)} bits in all · at worst {count(total.worst)} left on a board
          </p>
        </div>
      )}
      <ul class="bars" data-several={several || undefined}>
        {shown.map((figures) => (
          <li key={figures.index} data-dim={(focus !== null && focus !== figures.index) || undefined}>
            {several && (
              <b>
                <span class="unseen">Board </span>
                {figures.index + 1}
              </b>
            )}
            <OnBoard figures={figures} scale={barScale(boards)} />
          </li>
        ))}
      </ul>
    </>
  );
}
