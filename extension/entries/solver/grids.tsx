/** Likely answers from friends' shared grids, covered until clicked. */

import { useEffect, useState } from "preact/hooks";
import type { Lists, Progress } from "../../messaging/engine/messages";
import { counted, percent, upper } from "../../model/format";
import { DAILY_GAME } from "../../model/games";
import type { Candidate, Request } from "../../model/protocol";
import { SPECS } from "../../model/protocol";
import { Alert, Choice } from "../../ui/controls";
import { engine } from "./engine";

const SHOWN = 10;

function CoveredAnswer({ word, chance, rank }: Candidate & { rank: number }) {
  const [shown, setShown] = useState(false);
  return (
    <li>
      <button type="button" data-covered={!shown || undefined} onClick={() => setShown(!shown)}>
        {shown ? upper(word) : `Show no. ${rank}`}
      </button>
      <span class="bar">
        <i style={{ width: `${chance * 100}%` }} />
      </span>
      <span>{percent(Math.min(chance, 0.9999))}</span>
    </li>
  );
}

interface Props {
  paste: string;
  setPaste(paste: string): void;
  /** The game on the Solve tab. */
  request: Request;
  lists?: Lists;
}

export function SharedGrids({ paste, setPaste, request, lists }: Props) {
  const [puzzle, setPuzzle] = useState<number>();
  const [result, setResult] = useState<Progress>();
  const daily = SPECS[DAILY_GAME];
  const combines = request.game === DAILY_GAME && request.boards === daily.boards && request.length === daily.length;
  const own: Request = combines ? request : { game: DAILY_GAME, rows: [] };
  const asked = JSON.stringify({ ...own, grids: paste, puzzle, top: 0, listLimit: 0 });
  const used = combines ? lists : undefined;
  useEffect(() => {
    setResult(undefined);
    if (paste.trim()) engine.ask("grids", { request: JSON.parse(asked), lists: used }, setResult);
    return () => engine.cancel("grids");
  }, [asked, used?.id]);
  const grids = result?.response?.grids;
  const type = (text: string): void => {
    setPaste(text);
    setPuzzle(undefined);
  };
  return (
    <div class="prose">
      <h2>Answers from shared grids</h2>
      <label for="paste">
        Paste a chat with your friends' Wordle grids. Names, chatter and other games are skipped.
      </label>
      <textarea
        id="paste"
        rows={9}
        value={paste}
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {result?.error && <Alert>{result.error.message}</Alert>}
      {paste.trim() && !result?.done && <progress aria-label="Progress" value={result?.progress} />}
      {grids && grids.puzzles.length > 1 && (
        <Choice
          label="Which puzzle?"
          value={grids.puzzle}
          options={grids.puzzles
            .slice(0, 40)
            .map((each) => [each.puzzle, `No. ${each.puzzle} (${each.grids})`] as const)}
          onChange={setPuzzle}
        />
      )}
      {grids && (
        <>
          <p role="status">
            From {counted(grids.used, "grid")}
            {grids.puzzle !== undefined && ` of puzzle ${grids.puzzle}`}
            {own.rows.length > 0 && ` and your own ${counted(own.rows.length, "row")} on the Solve tab`}. The words are
            covered until you click them.
          </p>
          <ol class="guessed">
            {grids.answers.slice(0, SHOWN).map((answer, i) => (
              <CoveredAnswer key={answer.word} {...answer} rank={i + 1} />
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
