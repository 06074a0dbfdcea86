/** The solver proper: rows and keyboard on one side, advice on the other. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Analyser } from "../../messaging/engine/analyser";
import type { Lists } from "../../messaging/engine/messages";
import type { Send } from "../../messaging/view";
import { COLOUR_NAMES, counted } from "../../model/format";
import { type Request, rowNotation } from "../../model/protocol";
import { Advice } from "../../panel/advice";
import { saveGame } from "../../storage/history";
import { notify } from "../../storage/store";
import { Choice, leaveFocus } from "../../ui/controls";
import { GAME_OPTIONS } from "../../ui/options";
import { engine } from "./engine";
import { BLANK, canCommit, cleared, type HandGame, painted, rowsShown, withGame } from "./game";
import { Keyboard, pressed } from "./keyboard";
import { Rows } from "./rows";
import { RulesForm } from "./rules-form";
import type { Edit } from "./use-game";

interface Props {
  game: HandGame;
  edit: Edit;
  undo?: () => void;
  request: Request;
  /** The player's own lists, when the game uses them. */
  lists?: Lists;
  hasLists: boolean;
}

function useAnalyser(request: Request, lists: Lists | undefined, typed: string | undefined): Analyser {
  const [, redraw] = useState({});
  const [analyser] = useState(
    () =>
      new Analyser(
        engine,
        () => redraw({}),
        (game) => saveGame({ ...game, site: "Solver" }).catch(notify),
      ),
  );
  // Asked while rendering, so that new rows are never drawn beside old advice.
  analyser.analyse(request, lists);
  analyser.rate(typed);
  useEffect(() => () => analyser.analyse(undefined), [analyser]);
  return analyser;
}

/** Offers to clear the game at the moment that it is won, not when a won game is opened. */
function WinDialog({ status, rows, edit }: { status?: string; rows: number; edit: Edit }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const last = useRef(status);
  useEffect(() => {
    if (status === "won" && last.current && last.current !== "won") dialog.current?.showModal();
    last.current = status ?? last.current;
  }, [status]);
  return (
    <dialog ref={dialog} aria-labelledby="won">
      <h2 id="won">Solved in {counted(rows, "guess", "guesses")}!</h2>
      <form method="dialog" class="actions">
        <button type="submit" class="primary">
          Keep and review
        </button>
        <button type="submit" onClick={() => edit(cleared)}>
          Clear the game
        </button>
      </form>
    </dialog>
  );
}

export function Solve({ game, edit, undo, request, lists, hasLists }: Props) {
  const [chosen, setFocus] = useState<number | null>(null);
  const focus = chosen !== null && chosen < game.boards ? chosen : null;
  const shown = rowsShown(game);
  const inPlay = shown.flatMap((rows, board) => (rows > (game.editing ?? game.rows.length) ? [board] : []));
  const active = focus ?? inPlay[0] ?? 0;
  const analyser = useAnalyser(request, lists, game.editing === null && canCommit(game) ? game.draft.word : undefined);
  const { response, error, progress } = analyser.analysis;
  const open = inPlay.length > 0 && response?.status !== "lost";
  const press = (key: string): void => edit((now) => (open || now.editing !== null ? pressed(now, key, active) : now));
  const extraLetters = useMemo(() => [...new Set(lists?.answers.match(/[^a-z ]/g))].sort().join(""), [lists?.answers]);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (target.closest("input, select, textarea, dialog")) return;
      // Control with Alt is how some keyboards type accented letters.
      const shortcut = event.ctrlKey !== event.altKey || event.metaKey;
      if (shortcut && event.key === "z") undo?.();
      if (shortcut) return;
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step && game.boards > 1) setFocus(inPlay.at((inPlay.indexOf(active) + step) % inPlay.length) ?? null);
      else if (event.key === "Escape")
        game.editing === null ? setFocus(null) : edit((now) => ({ ...now, editing: null, draft: BLANK }));
      else if (!(event.key === "Enter" && target.closest("button, a"))) press(event.key);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const send: Send = (command) => {
    if (command.type === "focus") setFocus(command.board);
    if (command.type === "list") analyser.listAll(command.open);
    if (command.type === "retry") analyser.restart();
    if (command.type === "refuse") edit((now) => ({ ...now, refused: [...now.refused, command.word] }));
    if (command.type !== "type" || !open) return;
    const predicted = response?.suggestions.find(({ word }) => word === command.word)?.predicted;
    edit((now) => ({
      ...now,
      editing: null,
      draft: { word: command.word, colours: predicted ? [predicted.colours] : [] },
    }));
    document.querySelector(".rows")?.scrollIntoView({ block: "nearest" });
  };
  const toggleComplete = (now: HandGame): HandGame => {
    const { [active]: marked, ...others } = now.complete;
    return { ...now, complete: marked === undefined ? { ...others, [active]: now.rows.length } : others };
  };
  const { fix, board: faulty = 0 } = error ?? {};
  const mend = (now: HandGame): HandGame => ({
    ...now,
    rows: now.rows.map((row, i) => (i === fix?.row ? painted(row, faulty, fix.tile, fix.colour) : row)),
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click must not leave the focus on a button, or Enter would press it again.
    <div class="solve" onMouseDown={(event) => (event.target as Element).closest("button") && leaveFocus(event)}>
      <section class="entry" aria-label="The game">
        <Choice
          label="Game"
          value={game.game}
          options={GAME_OPTIONS}
          onChange={(name) => edit((now) => withGame(now, name))}
        />
        <Rows game={game} edit={edit} active={active} error={error} open={open} />
        <p class="quiet">
          Type a word, click its tiles (or press 1 to {game.length}) until the colours match, then press Enter.
          {game.boards > 1 && " ← and → change the board."}
        </p>
        {game.boards > 1 && (
          <Choice
            label="Active board"
            value={active}
            options={shown.map((_, board) => [board, String(board + 1)] as const)}
            onChange={setFocus}
          />
        )}
        <Keyboard game={game} board={active} extra={extraLetters} press={press} />
        <div class="actions">
          <button type="button" disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button
            type="button"
            disabled={!game.rows.length && !game.draft.word && !request.complete?.length}
            onClick={() => edit(cleared)}
          >
            Clear
          </button>
          {game.boards > 1 && (
            <button type="button" onClick={() => edit(toggleComplete)}>
              {active in game.complete ? `Reopen board ${active + 1}` : `Mark board ${active + 1} complete`}
            </button>
          )}
        </div>
      </section>
      <section class="analysis" aria-label="Advice">
        <Advice analysis={analyser.analysis} level={4} position={rowNotation(request.rows)} focus={focus} send={send} />
        {fix && (
          <button type="button" class="primary" onClick={() => edit(mend)}>
            Make that tile {COLOUR_NAMES[fix.colour]}
          </button>
        )}
        {progress !== undefined && (
          <button type="button" class="stop" onClick={() => analyser.stop()}>
            Stop at {Math.round(progress * 100)}%
          </button>
        )}
      </section>
      <RulesForm game={game} edit={edit} hasLists={hasLists} />
      <WinDialog status={response?.status} rows={game.rows.length} edit={edit} />
    </div>
  );
}
