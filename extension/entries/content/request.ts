/** What a tab asks the engine: the game as read, with the player's choices. */
import { hasPastAnswers, takesTarget } from "../../model/games";
import { DEFAULTS, type Request, type Row } from "../../model/protocol";
import type { Page } from "../../sites/page";
import type { SiteSettings } from "../../storage/settings";

const SUGGESTIONS = 6;

export interface Choices {
  settings: SiteSettings;
  /** The answers of the player's own finished daily games. */
  pastAnswers: string[];
  /** The word that a challenge must end on. */
  target?: string;
}

/** Today's answer joins the earlier ones when the game ends, but its own review must not know that. */
function earlierAnswers(answers: string[], rows: Row[]): string[] {
  const last = rows.at(-1);
  const missed = /[y-]/.test(last?.colours[0] ?? "");
  return missed ? answers : answers.filter((word) => word !== last?.guess);
}

/** Nothing while the board is settling or unreadable. */
export function requestFor(
  { reading, context }: Pick<Page, "reading" | "context">,
  { settings, pastAnswers, target }: Choices,
): Request | undefined {
  if (reading.kind !== "game") return undefined;
  const read = reading.request;
  const pastWanted = settings.past === "always" || (settings.past === "daily" && context.daily === true);
  const past = pastWanted && hasPastAnswers(read.game);
  return {
    ...read,
    mode: settings.mode ?? read.mode ?? DEFAULTS.mode,
    strategy: settings.strategy,
    dictionary: settings.dictionary,
    opener: settings.opener ?? undefined,
    exclude: settings.refused,
    past,
    pastExtra: past ? earlierAnswers(pastAnswers, read.rows) : [],
    target: takesTarget(read.game) ? target : undefined,
    top: SUGGESTIONS,
  };
}
