import { Choice, Refused, Switch, WordField } from "../../ui/controls";
import { DICTIONARIES, MODES, STRATEGIES } from "../../ui/options";
import { cleared, type HandGame } from "./game";
import type { Edit } from "./use-game";

const range = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, i) => low + i);

function NumberSelect({
  label,
  value,
  values,
  none,
  onChange,
}: {
  label: string;
  value: number | null;
  values: number[];
  none?: string;
  onChange(value: number | null): void;
}) {
  return (
    <label>
      {label}
      <select value={value ?? ""} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
        {none && <option value="">{none}</option>}
        {values.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

export function RulesForm({ game, edit, hasLists }: { game: HandGame; edit: Edit; hasLists: boolean }) {
  const set =
    <N extends keyof HandGame>(name: N) =>
    (value: HandGame[N]) =>
      edit((now) => ({ ...now, [name]: value }));
  const absurdle = game.game === "absurdle";
  const own =
    hasLists || game.dictionary === "own"
      ? ([["own", "My lists", "The lists that you imported, every answer equally likely."]] as const)
      : [];
  return (
    <section class="settings" aria-label="Rules and strategy">
      <Choice label="Strategy" value={game.strategy} options={STRATEGIES} onChange={set("strategy")} />
      <Choice
        label="Dictionary"
        value={game.dictionary}
        options={[...DICTIONARIES, ...own]}
        onChange={set("dictionary")}
      />
      <Choice label="Mode" value={game.mode} options={MODES} onChange={set("mode")} />
      <div class="numbers">
        {!absurdle && (
          <NumberSelect
            label="Boards"
            value={game.boards}
            values={range(1, 32)}
            onChange={(boards) => set("boards")(boards ?? 1)}
          />
        )}
        <NumberSelect
          label="Letters"
          value={game.length}
          values={range(4, 8)}
          onChange={(length) => edit((now) => ({ ...cleared(now), length: length ?? 5 }))}
        />
        <NumberSelect
          label="Guesses"
          value={game.maxGuesses}
          values={range(1, Math.max(50, game.maxGuesses ?? 0))}
          none={absurdle ? "any" : `usual (${game.boards + 5})`}
          onChange={set("maxGuesses")}
        />
      </div>
      {game.boards > 1 && (
        <Switch label="Boards are revealed one after another" on={game.sequence} onChange={set("sequence")} />
      )}
      {game.length > 4 && (
        <Switch label="Guesses may be shorter than the answer" on={game.shortGuesses} onChange={set("shortGuesses")} />
      )}
      {game.game === "wordle" && game.length === 5 && (
        <Switch label="Earlier Wordle answers are less likely" on={game.past} onChange={set("past")} />
      )}
      <WordField label="Favourite opener" value={game.opener} onChange={set("opener")} />
      {absurdle && <WordField label="Challenge target" value={game.target} onChange={set("target")} />}
      <Refused words={game.refused} allow={() => set("refused")([])} />
    </section>
  );
}
