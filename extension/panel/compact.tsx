/** The best word in two lines, for a screen with no room for more. */
import type { Send } from "../messaging/view";
import type { Analysis } from "../model/analysis";
import { count } from "../model/format";
import type { Board } from "../model/protocol";
import { Tiles } from "../ui/tiles";
import { leftNoun } from "./boards";
import { outcomeText, waitingText } from "./outcome";
import { typing } from "./typing";

function leftText(boards: Board[]): string {
  const [only] = boards;
  if (only && boards.length === 1) return `${count(only.remaining)} ${leftNoun(only)}`;
  if (boards.length > 4) return `${boards.filter(({ solved }) => solved).length} of ${boards.length} solved`;
  return boards.map(({ solved, hidden, remaining }) => (solved ? "✓" : hidden ? "…" : count(remaining))).join(" · ");
}

function withoutWord(analysis: Analysis): string {
  const { response, error } = analysis;
  if (!response) return error?.message ?? waitingText(analysis);
  return response.status === "playing" ? "No word is left to suggest." : outcomeText(analysis);
}

export function CompactAdvice({ analysis, send }: { analysis: Analysis; send: Send }) {
  const { response } = analysis;
  const best = response?.suggestions[0];
  if (!response || !best) {
    return (
      <div class="best compact">
        <p class="alone">{withoutWord(analysis)}</p>
      </div>
    );
  }
  const warning = response.challenge?.lost ? "The target is lost." : response.risk?.warning;
  return (
    <div class="best compact">
      <button
        type="button"
        class="pick"
        data-best={best.word}
        aria-label={`Type ${best.word}, the best guess`}
        onClick={typing(best.word, send)}
      >
        <Tiles word={best.word} />
      </button>
      <strong>{leftText(response.boards)}</strong>
      <p class="quiet">{warning ? `⚠ ${warning}` : response.reason}</p>
    </div>
  );
}
