/** Every setting, with its shape and its default. docs/storage.md lists them. */
import * as v from "valibot";
import { key, type Values } from "./store";

export const Word = v.pipe(v.string(), v.regex(/^\p{L}{4,8}$/u));
export const Mode = v.picklist(["normal", "hard", "strict"]);
export const Strategy = v.picklist(["best", "entropy", "minimax", "vowels"]);
export const Dictionary = v.picklist(["game", "standard", "expanded", "both"]);
export const Game = v.picklist(["wordle", "quordle", "absurdle"]);
export const Colour = v.picklist(["g", "y", "-"]);
export const Level = v.picklist([1, 2, 3, 4]);
export type Level = v.InferOutput<typeof Level>;
export type Colour = v.InferOutput<typeof Colour>;
export const within = (low: number, high: number) => v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const Words = v.array(Word);

/** The answers of the player's own finished daily Wordles. */
export const PAST_ANSWERS = key("past-answers", Words, []);
/** The origins, without ports, on which the player asked for Tilewise. */
export const OWN_SITES = key("own-sites", v.array(v.pipe(v.string(), v.regex(/^https?:\/\/[^/*]+$/))), []);

export const siteKeys = (site: string) => ({
  enabled: key(`site:${site}:enabled`, v.boolean(), true),
  level: key(`site:${site}:level`, Level, 4),
  collapsed: key(`site:${site}:collapsed`, v.boolean(), false),
  strategy: key(`site:${site}:strategy`, Strategy, "best"),
  dictionary: key(`site:${site}:dictionary`, Dictionary, "game"),
  mode: key(`site:${site}:mode`, v.nullable(Mode), null),
  opener: key(`site:${site}:opener`, v.nullable(Word), null),
  /** Whether earlier answers are less likely: in the daily puzzle alone, always, or never. */
  past: key(`site:${site}:past`, v.picklist(["daily", "always", "never"]), "daily"),
  refused: key(`site:${site}:refused`, Words, []),
  /** The colour that each look of a tile stands for, as the player pointed out. */
  looks: key(`site:${site}:looks`, v.record(v.string(), Colour), {}),
});

export type SiteSettings = Values<ReturnType<typeof siteKeys>>;
