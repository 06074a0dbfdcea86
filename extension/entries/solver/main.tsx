/** The solver page, in the extension and as a static site. */
import { useMemo, useState } from "preact/hooks";
import { HISTORY_HASH } from "../../messaging/handover";
import { IMPORTED_PAST, LIST_KEYS, withImported } from "../../storage/lists";
import type { PlayedGame } from "../../storage/saved-game";
import { PAST_ANSWERS } from "../../storage/settings";
import { NOT_AFFILIATED } from "../../ui/options";
import { Notices, showPage, useStored } from "../../ui/page";
import { cleared, fromPlayed, type HandGame, requestOf } from "./game";
import { SharedGrids } from "./grids";
import { History } from "./history";
import { WordLists } from "./lists";
import { Solve } from "./solve";
import { openingStates, useGame } from "./use-game";

const TABS = ["Solve", "Shared grids", "Word lists", "History"] as const;

function Solver({ opening }: { opening: HandGame[] }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>(location.hash === HISTORY_HASH ? "History" : "Solve");
  const { game, edit, undo } = useGame(opening);
  const stored = useStored({ ...LIST_KEYS, past: PAST_ANSWERS, imported: IMPORTED_PAST });
  const { answers = null, guesses = null, past = [], imported = null } = stored ?? {};
  const own = useMemo(
    () =>
      answers || guesses
        ? { id: `${answers?.id} ${guesses?.id}`, answers: answers?.words ?? "", guesses: guesses?.words ?? "" }
        : undefined,
    [answers, guesses],
  );
  if (stored && !own && game.dictionary === "own" && tab === "Solve") edit((now) => ({ ...now, dictionary: "game" }));
  const lists = game.dictionary === "own" ? own : undefined;
  const request = { ...requestOf(game), pastExtra: withImported(past, imported), top: 8 };
  // A list of one length says which game it is for.
  const adopt = (words: string): void => {
    const lengths = new Set(words.split(" ").map((word) => word.length));
    const [length = game.length] = lengths.has(game.length) ? [] : lengths;
    edit((now) => ({ ...(length === now.length ? now : cleared(now)), length, dictionary: "own" }));
  };
  const review = (played: PlayedGame): void => {
    edit((now) => fromPlayed(now, played));
    setTab("Solve");
  };
  return (
    <>
      <header class="masthead">
        <h1>
          <span class="logo" /> Tilewise solver
        </h1>
        <nav aria-label="Sections">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => setTab(name)}
              onMouseUp={(event) => event.currentTarget.blur()}
            >
              {name}
            </button>
          ))}
        </nav>
      </header>
      <main class="solver">
        <Notices />
        {stored && tab === "Solve" && (
          <Solve game={game} edit={edit} undo={undo} request={request} lists={lists} hasLists={own !== undefined} />
        )}
        {tab === "Shared grids" && <SharedGrids request={request} lists={own} />}
        {tab === "Word lists" && <WordLists answers={answers} onImport={adopt} />}
        {tab === "History" && <History open={review} />}
      </main>
      <footer class="quiet">Everything is worked out on this device. {NOT_AFFILIATED}</footer>
    </>
  );
}

openingStates().then((opening) => showPage(<Solver opening={opening} />));

if (TARGET === "web") navigator.serviceWorker?.register("offline.js");
