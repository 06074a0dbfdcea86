import type { SiteSettings } from "../storage/keys";
import { Choice, Refused, Switch, WordField } from "../ui/controls";
import { DICTIONARIES, LEVELS, MODES, NOT_AFFILIATED, STRATEGIES } from "../ui/options";
import type { Send, View } from "./view";

const PAST = [
  ["daily", "Daily puzzle", "In the daily puzzle, earlier answers count as less likely."],
  ["always", "Always", "Earlier answers count as less likely, in archive and custom puzzles too."],
  ["never", "Never", "Earlier answers are as likely as any."],
] as const;

export function PanelSettings({ view: { settings, site, detectedMode }, send }: { view: View; send: Send }) {
  const set =
    <N extends keyof SiteSettings>(name: N) =>
    (value: SiteSettings[N]) =>
      send({ type: "set", name, value });
  return (
    <div class="settings">
      <Switch label={`Hints on ${site.name}`} on={settings.enabled} onChange={set("enabled")} />
      <Choice label="Show" value={settings.level} options={LEVELS} onChange={set("level")} />
      <Choice
        label="Mode"
        value={settings.mode}
        options={[[null, "Auto", `Read from the game: ${detectedMode} now.`], ...MODES]}
        onChange={set("mode")}
      />
      <Choice label="Strategy" value={settings.strategy} options={STRATEGIES} onChange={set("strategy")} />
      {site.id === "wordle" && (
        <Choice label="Avoid earlier answers" value={settings.past} options={PAST} onChange={set("past")} />
      )}
      {!site.builtIn && (
        <Choice label="Dictionary" value={settings.dictionary} options={DICTIONARIES} onChange={set("dictionary")} />
      )}
      <WordField label="Favourite opener" value={settings.opener} onChange={set("opener")} />
      <Refused words={settings.refused} allow={() => set("refused")([])} />
      <p class="quiet">{NOT_AFFILIATED}</p>
    </div>
  );
}
