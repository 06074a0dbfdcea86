/** Where a game stands, in a few words. */
import { type Analysis, missedTarget } from "../model/analysis";
import { counted, upper } from "../model/format";

export function outcomeText(analysis: Analysis): string {
  const target = missedTarget(analysis);
  if (target) return `Challenge not solved: the target was ${upper(target)}`;
  if (analysis.response?.status !== "won") return "Lost: out of guesses";
  return `Won in ${counted(analysis.request?.rows.length ?? 0, "guess", "guesses")}`;
}

export function waitingText({ loading, request }: Analysis): string {
  if (loading) return loading === "engine" ? "Loading the engine…" : "Loading the word list…";
  return request ? "Thinking…" : "Waiting for the tiles…";
}
