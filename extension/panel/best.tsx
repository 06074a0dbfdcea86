/** The gold card: the first word, why it is first, and what to expect of it. */
import { useState } from "preact/hooks";
import type { Send } from "../messaging/view";
import type { Analysis } from "../model/analysis";
import { count, upper } from "../model/format";
import { hasGuessLimit } from "../model/games";
import { answerChance, guessesText, winText } from "../model/outlook";
import { type Board, DEFAULTS, type Response, type Suggestion } from "../model/protocol";
import { Bars } from "../ui/bars";
import { Tiles } from "../ui/tiles";
import { Splits } from "./splits";
import { typing } from "./typing";

export interface RankedProps {
  analysis: Analysis;
  response: Response;
  best: Suggestion;
  focus: number | null;
  send: Send;
}

export const canBeLost = ({ request }: Analysis): boolean => request === undefined || hasGuessLimit(request.game);

function standing({ request, progress }: Analysis, { proven, suggestions }: Response): string {
  if (!request?.rows.length && request?.opener === suggestions[0]?.word) return "your opener";
  if (progress !== undefined) return "searching…";
  if ((request?.strategy ?? DEFAULTS.strategy) !== "best") return `top by ${request?.strategy}`;
  return proven ? "proven best" : "best found";
}

/** Whether a word is meant to win or to learn, and what else a player should know before playing it. */
export function roleOf({ solveChance, solveChances, rare, past, predicted }: Suggestion, boards: Board[]): string {
  const [only] = boards;
  const marks = [past && "earlier answer", rare && "rare word"].filter(Boolean);
  if (marks.length) return marks.join(", ");
  if (predicted) return "";
  if (solveChance === 0) return "tests letters";
  if (only && boards.length === 1) return `${answerChance(solveChance, only)} to be right`;
  return solveChances.includes(1) ? "" : `may solve board ${solveChances.indexOf(Math.max(...solveChances)) + 1}`;
}

export function BestTiles({ word, send }: { word: string; send: Send }) {
  return (
    <button
      type="button"
      class="pick"
      data-word={word}
      title="Type it into the game"
      aria-label={`Type ${word}, the best guess`}
      onClick={typing(word, send)}
    >
      <Tiles word={word} />
    </button>
  );
}

export function Best({ analysis, response, best, focus, send }: RankedProps) {
  const [splitting, setSplitting] = useState(false);
  const { boards, line, reason, assumes, splits } = response;
  const divides = splits?.length && best.replies.some((replies) => replies > 1);
  return (
    <div class="best">
      <p class="tags">
        <strong>{standing(analysis, response)}</strong> <span>{roleOf(best, boards)}</span>
      </p>
      <BestTiles word={best.word} send={send} />
      <p class="reason">{reason}</p>
      <Bars suggestion={best} boards={boards} focus={focus} />
      {best.predicted && (
        <p class="reply">
          Reply <Tiles word={best.word} colours={best.predicted.colours} small /> keeps{" "}
          {count(best.predicted.survivors)}
        </p>
      )}
      {line ? (
        <p class="line">
          Forced win: <strong>{line.map(upper).join(" → ")}</strong>
        </p>
      ) : (
        <p class="outlook">
          <span title="On average, counting this one">{guessesText(best)}</span>
          {canBeLost(analysis) && <strong> {winText(best)}</strong>}
        </p>
      )}
      {assumes && <p class="quiet">{assumes}</p>}
      <div class="foot">
        {divides ? (
          <button type="button" class="opens" aria-expanded={splitting} onClick={() => setSplitting(!splitting)}>
            How it splits<span class="wide"> the answers</span>
          </button>
        ) : null}
        <button
          type="button"
          class="link"
          data-action="refuse"
          title="If the game refuses this word, drop it and get another"
          onClick={() => send({ type: "refuse", word: best.word })}
        >
          Not accepted?
        </button>
      </div>
      {splitting && divides ? <Splits response={response} best={best} focus={focus} /> : null}
    </div>
  );
}
