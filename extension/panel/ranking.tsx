/** The best guess in gold, and the runners-up. */

import type { Send } from "../messaging/view";
import type { Analysis } from "../model/analysis";
import { totals, why } from "../model/figures";
import { count, counted, percent, sum, upper } from "../model/format";
import { hasGuessLimit } from "../model/games";
import type { Response, Suggestion } from "../model/protocol";
import { DEFAULTS } from "../model/protocol";
import { Bars, Sparks } from "../ui/bars";
import { Disclosure } from "../ui/controls";
import { Tiles } from "../ui/tiles";
import { typing } from "./typing";

interface Props {
  analysis: Analysis;
  response: Response;
  focus: number | null;
  send: Send;
}

function verdict({ request, progress }: Analysis, { proven, suggestions }: Response): string {
  if (!request?.rows.length && request?.opener === suggestions[0]?.word) return "your opener";
  if (progress !== undefined) return "searching…";
  if ((request?.strategy ?? DEFAULTS.strategy) !== "best") return `top by ${request?.strategy}`;
  return proven ? "proven best" : "best found";
}

function outlookOf({ expectedGuesses, winChance }: Suggestion, exact: boolean, limitless: boolean): string {
  const certain = Number.isInteger(expectedGuesses) && (exact || limitless || expectedGuesses === 1);
  const more = certain
    ? counted(expectedGuesses, "more guess", "more guesses")
    : `about ${expectedGuesses.toFixed(exact ? 2 : 1)} more guesses`;
  return limitless ? more : `${more} · ${percent(winChance)} to win`;
}

function Best({ analysis, response, focus, send, best, scale }: Props & { best: Suggestion; scale: number }) {
  const { boards, line } = response;
  const { bits, worst, expected, replies } = totals(best, boards);
  const limitless = analysis.request !== undefined && !hasGuessLimit(analysis.request.game);
  const uncertainty = sum(boards.filter((board) => !board.hidden).map((board) => board.uncertainty));
  return (
    <div class="best">
      <button
        type="button"
        class="pick"
        data-word={best.word}
        aria-label={`Type ${best.word}, the best guess`}
        onClick={typing(best.word, send)}
      >
        <Tiles word={best.word} />
      </button>
      <p class="tags">
        <strong>{verdict(analysis, response)}</strong> · {best.solveChance > 0 ? "possible answer" : "probe"}
      </p>
      <Bars suggestion={best} boards={boards} scale={scale} focus={focus} />
      <p class="quiet">
        {boards.length > 4 && `${bits.toFixed(1)} bits · at worst ${count(worst)} · `}
        {counted(replies, "reply", "replies")} · about {Number(expected.toFixed(1))} left
        {analysis.request?.strategy === "entropy" &&
          ` · ${Math.max(0, uncertainty - bits).toFixed(1)} bits still unknown`}
      </p>
      <p>{outlookOf(best, response.proven, limitless)}</p>
      {best.predicted && (
        <p class="reply">
          Reply <Tiles word={best.word} colours={best.predicted.colours} small /> keeps{" "}
          {count(best.predicted.survivors)}
        </p>
      )}
      {line && (
        <p>
          Forced win: <strong>{line.map(upper).join(" → ")}</strong>
        </p>
      )}
      <Disclosure label="Why this guess?">
        {why(best, boards, response.proven).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {best.predicted && (
          <p>
            Absurdle will keep {best.predicted.words.map(upper).join(", ")}
            {best.predicted.survivors > best.predicted.words.length ? " and more." : "."}
          </p>
        )}
      </Disclosure>
      <button type="button" class="link" onClick={() => send({ type: "refuse", word: best.word })}>
        The site refused this word
      </button>
    </div>
  );
}

function Other({
  suggestion,
  rank,
  response,
  scale,
  send,
}: Pick<Props, "response" | "send"> & { suggestion: Suggestion; rank: number; scale: number }) {
  const { word, predicted, solveChance } = suggestion;
  const { bits, worst, expected, replies } = totals(suggestion, response.boards);
  const kind = solveChance > 0 ? "possible answer" : "probe";
  const reply = predicted ? `, reply ${predicted.colours} keeps ${predicted.survivors}` : "";
  const details = `${kind}, ${bits.toFixed(1)} bits, at worst ${worst} left, about ${expected.toFixed(1)} left, ${replies} replies${reply}`;
  return (
    <li>
      <button type="button" data-word={word} title={details} onClick={typing(word, send)}>
        <span class="quiet">{rank}</span>
        {predicted ? <Tiles word={word} colours={predicted.colours} small /> : <strong>{upper(word)}</strong>}
        <Sparks suggestion={suggestion} boards={response.boards} scale={scale} />
        <span>
          {bits.toFixed(1)}
          <span class="unseen"> bits, </span>
        </span>
        <span>
          {predicted ? "keeps" : "worst"} {count(worst)}
        </span>
        <span aria-hidden="true">{solveChance > 0 && "●"}</span>
      </button>
      <button
        type="button"
        class="drop"
        title="The site refused this word"
        aria-label={`The site refused ${word}`}
        onClick={() => send({ type: "refuse", word })}
      >
        ×
      </button>
    </li>
  );
}

export function Ranking(props: Props) {
  const { response, send } = props;
  const [best, ...rest] = response.suggestions;
  // With one answer left, the runners-up are words that tell nothing.
  const others = rest.filter(({ bits, solveChance }) => solveChance > 0 || sum(bits) > 0);
  if (!best) return <p>No word is left to suggest.</p>;
  const scale = Math.max(
    2,
    ...response.suggestions.flatMap(({ bits }) => bits.filter((_, i) => !response.boards[i]?.hidden)),
  );
  return (
    <>
      <Best {...props} best={best} scale={scale} />
      <ol class="others" aria-label="Other guesses">
        {others.map((suggestion, i) => (
          <Other key={i} suggestion={suggestion} rank={i + 2} response={response} scale={scale} send={send} />
        ))}
      </ol>
      {others.length > 0 && <p class="quiet legend">● could be an answer · click a word to type it</p>}
    </>
  );
}
