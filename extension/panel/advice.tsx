/** The engine's analysis at a level of hints: the body of the panel and of the solver page. */
import { useRef } from "preact/hooks";
import type { Send } from "../messaging/view";
import type { Analysis } from "../model/analysis";
import { counted, percent, upper } from "../model/format";
import type { Response } from "../model/protocol";
import type { Level } from "../storage/settings";
import { Alert, Disclosure } from "../ui/controls";
import { Answers } from "./answers";
import { BoardCounts } from "./boards";
import { CheckMyWord } from "./check";
import { Covered } from "./hints";
import { Ranking } from "./ranking";
import { GameReview } from "./review";

interface Props {
  analysis: Analysis;
  level: Level;
  /** Identifies the rows; a change covers the hint again. */
  position: string;
  focus: number | null;
  send: Send;
}

function Warnings({ analysis, response, level }: Pick<Props, "analysis" | "level"> & { response: Response }) {
  const { risk, challenge, line, unexpectedReply, openerRefused, suggestions } = response;
  const [best] = suggestions;
  const gambling = risk?.guessingWinChance;
  const ownLists = analysis.request?.dictionary === "game";
  return (
    <>
      {unexpectedReply !== undefined && (
        <Alert>
          Row {unexpectedReply + 1} is not the reply that Tilewise predicted.{" "}
          {ownLists ? "The site may have changed" : "The game uses other words"}, so the advice now plans against the
          worst reply.
        </Alert>
      )}
      {challenge && !line && (
        <Alert>
          {challenge.lost ? "The target is lost." : "No way to the target was found."}
          {challenge.undo && ` Undo ${counted(challenge.undo, "guess", "guesses")} to get back on course.`}
        </Alert>
      )}
      {risk && best && level > 1 && (
        <Alert>
          <strong>Your streak is at risk.</strong>
          {gambling !== undefined &&
            gambling < best.winChance &&
            ` Guessing the likeliest answer wins ${percent(gambling)} of the time.`}
          {level === 4 && ` ${upper(best.word)} is the safest word: ${percent(best.winChance)}.`}
        </Alert>
      )}
      {openerRefused && <Alert>{openerRefused}</Alert>}
    </>
  );
}

function Finished({ analysis, response, level, focus, send }: Props & { response: Response }) {
  const rows = analysis.request?.rows.length ?? 0;
  return (
    <>
      <p class="outcome">
        {response.status === "won" ? `Won in ${counted(rows, "guess", "guesses")}` : "Lost: out of guesses"}
      </p>
      {response.boards.length > 1 && <BoardCounts boards={response.boards} focus={focus} send={send} />}
      {response.status === "lost" && level === 4 && (
        <Answers boards={response.boards} full={analysis.full} focus={focus} send={send} />
      )}
      {analysis.review ? (
        <GameReview review={analysis.review} />
      ) : (
        rows > 0 && <p class="quiet">{analysis.error?.message ?? "Reviewing the game…"}</p>
      )}
    </>
  );
}

function Playing({ response, ...props }: Props & { response: Response }) {
  const { analysis, level, position, focus, send } = props;
  const { boards, suggestions, nudge } = response;
  const [best] = suggestions;
  const answers = <Answers boards={boards} full={analysis.full} focus={focus} send={send} />;
  return (
    <>
      <BoardCounts boards={boards} focus={focus} send={send} />
      {level === 2 && <p class="nudge">{nudge}</p>}
      {level === 3 && best && (
        <Covered
          key={`${position} ${best.word}`}
          word={best.word}
          settled={analysis.progress === undefined}
          send={send}
        />
      )}
      {level === 4 && <Ranking analysis={analysis} response={response} focus={focus} send={send} />}
      <Warnings analysis={analysis} response={response} level={level} />
      {level === 4 && (focus === null ? <Disclosure label="Possible answers">{answers}</Disclosure> : answers)}
      {analysis.check && <CheckMyWord {...analysis.check} boards={boards} mode={analysis.request?.mode} />}
    </>
  );
}

/** What a screen reader says when advice arrives. */
function announcement({ response, progress }: Analysis, level: Level): string {
  if (!response || progress !== undefined) return "";
  if (response.status !== "playing") return `Game ${response.status}.`;
  const left = `${response.boards.map((board) => (board.solved ? "solved" : board.remaining)).join(", ")} left.`;
  return level === 4 && response.suggestions[0] ? `Best guess: ${response.suggestions[0].word}. ${left}` : left;
}

export function Advice(props: Props) {
  const { analysis, level, send } = props;
  const { response, error, progress, loading } = analysis;
  const focused = props.focus === null ? undefined : response?.boards[props.focus];
  const focus = focused && !focused.solved && !focused.hidden ? props.focus : null;
  // Most waits last a frame or two, so the old height is kept through them.
  const box = useRef<HTMLDivElement>(null);
  const minHeight = response || error ? undefined : box.current?.offsetHeight;
  return (
    <div class="advice" ref={box} style={{ minHeight }}>
      <progress
        aria-label="Progress"
        value={response && progress === undefined ? 1 : progress || undefined}
        data-idle={(progress === undefined && Boolean(response ?? error)) || undefined}
      />
      <p class="unseen" role="status">
        {announcement(analysis, level)}
      </p>
      {response?.status === "playing" && <Playing {...props} focus={focus} response={response} />}
      {response && response.status !== "playing" && <Finished {...props} focus={focus} response={response} />}
      {!response && !error && (
        <p class="quiet waiting">
          {loading ? "Loading the word list…" : analysis.request ? "Thinking…" : "Waiting for the tiles…"}
        </p>
      )}
      {!response && error && (
        <Alert>
          <p>{error.message}</p>
          {(error.code === "dictionary" || error.code === "stopped") && (
            <button type="button" onClick={() => send({ type: "retry" })}>
              Retry
            </button>
          )}
        </Alert>
      )}
    </div>
  );
}
