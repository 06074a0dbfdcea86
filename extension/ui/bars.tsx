import { onOpenBoards } from "../model/figures";
import { count } from "../model/format";
import type { Board, Suggestion } from "../model/protocol";

interface Props {
  suggestion: Suggestion;
  boards: Board[];
  /** The bits of a full bar, the same for every bar on show. */
  scale: number;
}

const share = (bits: number, scale: number): string => `${Math.min(100, (100 * bits) / scale)}%`;

/** One upright bar a board. */
export function Sparks({ suggestion, boards, scale }: Props) {
  return (
    <span class="sparks" aria-hidden="true" data-single={boards.length === 1 || undefined}>
      {boards.map((board, i) => (
        <i key={i} style={{ "--share": share(board.hidden ? 0 : (suggestion.bits[i] ?? 0), scale) }} />
      ))}
    </span>
  );
}

/** One labelled bar a board; past four boards, only for the focused one. */
export function Bars({ focus, ...props }: Props & { focus: number | null }) {
  const { suggestion, boards, scale } = props;
  const compact = boards.length > 4;
  const shown = onOpenBoards(suggestion, boards).filter(({ index }) => !compact || index === focus);
  return (
    <>
      {compact && <Sparks {...props} />}
      <ul class="bars">
        {shown.map(({ index, bits, worst }) => (
          <li key={index} data-dim={(focus !== null && focus !== index) || undefined}>
            {boards.length > 1 && (
              <b>
                <span class="unseen">Board </span>
                {index + 1}
              </b>
            )}
            <span class="bar">
              <i style={{ width: share(bits, scale) }} />
            </span>
            <span>{bits.toFixed(1)} bits</span>
            <span>at worst {count(worst)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
