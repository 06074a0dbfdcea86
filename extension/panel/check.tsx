import { totals } from "../model/figures";
import { count, percent, upper } from "../model/format";
import type { Board, Check, Mode, Suggestion } from "../model/protocol";

/** The word being typed beside the best one, which it never names. */
export function CheckMyWord({
  own,
  best,
  boards,
  mode,
}: {
  own: Check;
  best: Suggestion;
  boards: Board[];
  mode?: Mode;
}) {
  const warnings = [
    ...(own.accepted ? [] : ["Tilewise's word list does not have it."]),
    ...(own.breaksMode ? [`It breaks ${mode} mode.`] : []),
    ...(own.risky
      ? [`It risks your streak: ${percent(own.figures.winChance)} to win, against ${percent(best.winChance)}.`]
      : []),
    ...own.wastes,
  ];
  const row = (name: string, suggestion: Suggestion) => {
    const { bits, worst } = totals(suggestion, boards);
    return (
      <tr>
        <th scope="row">{name}</th>
        <td>{bits.toFixed(1)}</td>
        <td>{count(worst)}</td>
        <td>{suggestion.expectedGuesses.toFixed(2)}</td>
      </tr>
    );
  };
  return (
    <section class="check" aria-label="Your word">
      <table>
        <thead>
          <tr>
            <th scope="col">Your word</th>
            <th scope="col">bits</th>
            <th scope="col">at worst</th>
            <th scope="col">guesses</th>
          </tr>
        </thead>
        <tbody>
          {row(upper(own.figures.word), own.figures)}
          {row("The best", best)}
        </tbody>
      </table>
      <p role="status">{warnings.length ? `⚠ ${warnings.join(" ")}` : "✓ It wastes no clue."}</p>
    </section>
  );
}
