/** Finished games, with skill and luck over time. */
import { useEffect, useState } from "preact/hooks";
import { counted, sum, upper } from "../../model/format";
import { backend } from "../../storage/backend";
import { deleteGames, readHistory } from "../../storage/history";
import { exportGames, importGames } from "../../storage/history-file";
import type { PlayedGame, SavedGame } from "../../storage/saved-game";
import { ASIDE, notify } from "../../storage/store";
import { Alert } from "../../ui/controls";
import { download, FileButton } from "./files";

const PAGE = 50;
const CHARTED = 100;

function Trend({ games }: { games: SavedGame[] }) {
  const recent = games.slice(-CHARTED);
  const values = (name: "skill" | "luck") =>
    recent.flatMap((game, i) => (game[name] === undefined ? [] : [[i, game[name]] as const]));
  const points = (name: "skill" | "luck"): string =>
    values(name)
      .map(([i, value]) => `${28 + (i * 564) / Math.max(1, recent.length - 1)},${108 - value}`)
      .join(" ");
  const mean = (name: "skill" | "luck"): number =>
    Math.round(sum(values(name).map(([, value]) => value)) / Math.max(1, values(name).length));
  return (
    <figure class="trend">
      {recent.length > 1 && (
        <svg viewBox="0 0 600 116" role="img" aria-label="Skill and luck of each game, oldest first">
          {[0, 50, 100].map((level) => (
            <g key={level}>
              <text x="0" y={112 - level}>
                {level}
              </text>
              <line x1="28" x2="592" y1={108 - level} y2={108 - level} />
            </g>
          ))}
          <polyline class="skill" points={points("skill")} />
          <polyline class="luck" points={points("luck")} />
        </svg>
      )}
      <figcaption>
        Over the last {counted(recent.length, "game")}: skill <strong>{mean("skill")}</strong> (solid line), luck{" "}
        <strong>{mean("luck")}</strong> (dashed).
      </figcaption>
    </figure>
  );
}

export function History({ open }: { open(game: PlayedGame): void }) {
  const [stored, setStored] = useState<{ games: SavedGame[]; aside: [string, unknown][] }>();
  const [listed, setListed] = useState(PAGE);
  const [message, setMessage] = useState<string | Error>();
  const refresh = async (): Promise<void> =>
    setStored({
      games: (await readHistory()).games,
      aside: (await backend.all()).filter(([name]) => name.startsWith(ASIDE)),
    });
  const act = (action: Promise<unknown>): void => void action.catch(notify).then(refresh);
  useEffect(() => act(Promise.resolve()), []);
  if (!stored) return null;
  const { games, aside } = stored;
  const take = (file: File): void =>
    act(importGames(file).then((added) => setMessage(`Imported ${counted(added, "new game")}.`), setMessage));
  return (
    <div class="prose">
      <h2>Finished games</h2>
      {games.length ? (
        <Trend games={games} />
      ) : (
        <p>None yet. Games that you finish, on the sites or here, are kept in this browser only.</p>
      )}
      <div class="actions">
        <button
          type="button"
          disabled={!games.length}
          onClick={async () => download("tilewise-games.json", await exportGames(await readHistory()))}
        >
          Export games
        </button>
        <FileButton label="Import games" onFile={take} />
        <button
          type="button"
          disabled={!games.length}
          onClick={() => confirm(`Delete all ${counted(games.length, "game")}?`) && act(deleteGames(games))}
        >
          Delete all
        </button>
      </div>
      {message instanceof Error ? <Alert>{message.message}</Alert> : message && <p role="status">{message}</p>}
      <ol class="games">
        {games
          .toReversed()
          .slice(0, listed)
          .map((game) => (
            <li key={JSON.stringify(game)} class="card">
              <p>
                <strong>{game.site}</strong> · {new Date(game.finishedAt).toLocaleDateString()} ·{" "}
                {game.won ? `won in ${game.played.rows.length}` : "lost"} · skill {game.skill}
                {game.luck !== undefined && ` · luck ${game.luck}`}
              </p>
              <p class="quiet">{game.played.rows.map(({ guess }) => upper(guess)).join(" ")}</p>
              <div class="actions">
                <button type="button" onClick={() => open(game.played)}>
                  Review
                </button>
                <button type="button" onClick={() => act(deleteGames([game]))}>
                  Delete
                </button>
              </div>
            </li>
          ))}
      </ol>
      {games.length > listed && (
        <button type="button" onClick={() => setListed(listed + PAGE)}>
          Show older games
        </button>
      )}
      {aside.length > 0 && (
        <section class="card" aria-label="Data kept aside">
          <h3>Data kept aside</h3>
          <p>
            {counted(aside.length, "saved entry was", "saved entries were")} damaged or from a newer Tilewise. Copies
            are kept unchanged.
          </p>
          <div class="actions">
            <button
              type="button"
              onClick={() => download("tilewise-kept-aside.json", JSON.stringify(Object.fromEntries(aside), null, 1))}
            >
              Export them
            </button>
          </div>
        </section>
      )}
    </div>
  );
}
