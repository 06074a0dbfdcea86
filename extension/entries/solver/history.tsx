/** Finished games, one kind at a time: their figures, their list, and their data. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { count } from "../../model/format";
import type { NamedLists } from "../../storage/game-words";
import { readHistory, type History as Stored, watchHistory } from "../../storage/history";
import type { SavedGame } from "../../storage/saved-game";
import { Alert, Choice } from "../../ui/controls";
import { Deleted, KeptAside, Transfer } from "./history-data";
import { HistoryFigures } from "./history-figures";
import { GameList } from "./history-games";
import { useReview } from "./reviews";
import { grouped, kindOf } from "./statistics";

/** What is stored, as any tab changes it. */
function useHistory(): Stored | Error | undefined {
  const [history, setHistory] = useState<Stored | Error>();
  useEffect(() => {
    let latest = 0;
    const refresh = async (): Promise<void> => {
      const turn = ++latest;
      const read = await readHistory().catch((error: Error) => error);
      if (turn === latest) setHistory(read);
    };
    refresh();
    return watchHistory(refresh);
  }, []);
  return history;
}

/** Reviews the games that were put away before their review ended, newest first. Each is tried once. */
function useMissingReviews(games: SavedGame[], own?: NamedLists): void {
  const [tried, setTried] = useState<string[]>([]);
  const next = games.findLast(({ id, skill }) => skill === undefined && !tried.includes(id));
  const outcome = useReview("missing review", next, own);
  if (next && outcome) setTried([...tried, next.id]);
}

interface Props {
  own?: NamedLists;
  opener(game: SavedGame): (() => void) | undefined;
}

function Games({ games, ...props }: Props & { games: SavedGame[] }) {
  const [chosenKind, setKind] = useState<string>();
  const [chosenHelp, setHelp] = useState<boolean>();
  const kinds = useMemo(() => grouped(games, ({ played }) => kindOf(played)), [games]);
  const latest = games.at(-1);
  const kind = kinds.some(([name]) => name === chosenKind) ? chosenKind : latest && kindOf(latest.played);
  const ofKind = kinds.find(([name]) => name === kind)?.[1] ?? [];
  const withHelp = (helped?: boolean) => ofKind.filter((game) => helped === undefined || game.helped === helped);
  const helpOptions = (
    [
      [undefined, "All"],
      [false, "On your own"],
      [true, "Best word shown"],
    ] as const
  )
    .filter(([helped]) => withHelp(helped).length)
    .map(([helped, name]) => [helped, `${name} (${count(withHelp(helped).length)})`] as const);
  const help = withHelp(chosenHelp).length ? chosenHelp : undefined;
  const shown = withHelp(help);
  return (
    <>
      <h2>Finished games{kinds.length === 1 && `: ${kind}`}</h2>
      {kinds.length > 1 && (
        <Choice
          label="Game"
          value={kind}
          options={kinds.map(([name, group]) => [name, `${name} (${count(group.length)})`] as const)}
          onChange={setKind}
        />
      )}
      {helpOptions.length > 1 && <Choice label="Played" value={help} options={helpOptions} onChange={setHelp} />}
      <div class="history-columns">
        <div class="figures">
          <HistoryFigures games={shown} />
        </div>
        <div class="figures">
          <h3>Newest first</h3>
          <GameList games={shown} {...props} />
        </div>
      </div>
    </>
  );
}

export function History(props: Props) {
  const history = useHistory();
  const games = history instanceof Error ? [] : (history?.games ?? []);
  useMissingReviews(games, props.own);
  if (!history) return null;
  if (history instanceof Error) return <Alert>{history.message}</Alert>;
  return (
    <div class="prose history">
      {!games.length && <h2>Finished games</h2>}
      {games.length ? (
        <Games games={games} {...props} />
      ) : (
        <p>None yet. Games that you finish, on the sites or here, are kept in this browser only.</p>
      )}
      <Transfer history={history} />
      <KeptAside history={history} />
      <Deleted history={history} />
    </div>
  );
}
