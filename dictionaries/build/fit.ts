/**
 * Fits the prior and writes fitted.json: `npm run fit:prior -- LIKELY HISTORY`.
 * LIKELY has the words that are thought fair answers. HISTORY has a puzzle's number and its answer on each line.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { answers2021, features, wordleGuesses } from "./corpus";
import { appeal as appealBy, appealTerms, fairness, fairnessTerms, PAST_TENSE_PENALTY, type Terms } from "./models";
import { type Choice, fitChoices, surprise } from "./optimise";

/** An editor has picked the answers since this puzzle, in November 2022. */
const FIRST_EDITED = 506;
/** The puzzles of 2025 and later are held out. */
const FIRST_HELD_OUT = 1292;
/** Of the 233 puzzles from January to August 2026, 19 were not on the 2021 list. */
const UNLISTED_SHARE = 19 / 233;

const [
  likelyFile = "../shared/reference/words/wordle-2023-likely.txt",
  historyFile = "../shared/reference/wordle-answers-to-2025.tsv",
] = process.argv.slice(2);
for (const file of [likelyFile, historyFile]) {
  if (!existsSync(file))
    throw new Error(`${file} is not here. Name the two files: npm run fit:prior -- LIKELY HISTORY`);
}
const likely = new Set(readFileSync(likelyFile, "utf8").split(/\s+/));
const history = [...readFileSync(historyFile, "utf8").matchAll(/^(\d+)\s+([a-z]{5})/gm)].map(([, puzzle, word]) => ({
  puzzle: Number(puzzle),
  word: word as string,
}));
const unlisted = [...wordleGuesses].filter((word) => !answers2021.has(word)).sort();

/** Fits on `training`, and reports on `heldOut` beside a baseline. */
function fit(name: string, training: Choice[], heldOut: Choice[], baselineTerms: string[] = []): Terms {
  const coefficients = fitChoices(training, Object.keys(training[0]?.options[0] ?? {}));
  const [own, baseline] = [coefficients, fitChoices(training, baselineTerms)].map((model) =>
    surprise(heldOut, model).toFixed(3),
  );
  console.log(
    `${name}: fitted on ${training.length}; on ${heldOut.length} held out, ${own} bits against ${baseline} with no model`,
  );
  return coefficients;
}

/** Whether a word off the 2021 list is thought fair. Every fifth word is held out. */
function fitFairness(): Terms {
  const choices = unlisted.map((word) => ({
    options: [fairnessTerms(features(word)), {}],
    picked: likely.has(word) ? 0 : 1,
  }));
  const fifth = (_: Choice, index: number): boolean => index % 5 === 0;
  const fitted = fit(
    "fairness",
    choices.filter((choice, index) => !fifth(choice, index)),
    choices.filter(fifth),
    ["constant"],
  );
  return { ...fitted, pastTense: PAST_TENSE_PENALTY };
}

/** Which of the `words` not yet used the editor picked, on the days that one of them was. */
function picks(words: string[], termsOf: (word: string) => Terms): [training: Choice[], heldOut: Choice[]] {
  const unused = new Map(words.map((word) => [word, termsOf(word)]));
  const [training, heldOut]: [Choice[], Choice[]] = [[], []];
  for (const { puzzle, word } of history) {
    if (puzzle >= FIRST_EDITED && unused.has(word)) {
      const choice = { options: [...unused.values()], picked: [...unused.keys()].indexOf(word) };
      (puzzle < FIRST_HELD_OUT ? training : heldOut).push(choice);
    }
    unused.delete(word);
  }
  return [training, heldOut];
}

const fair = fitFairness();
const appeal = fit("appeal", ...picks([...answers2021], (word) => appealTerms(features(word))));
// Real picks lean further towards the fairest words than the labels do. They are so few that, once
// the model is scored, the figure that ships is fitted to them all.
const unlistedPicks = picks(unlisted, (word) => ({ sharpness: Math.log(fairness(features(word), fair)) }));
fit("sharpness", ...unlistedPicks);
const { sharpness } = fitChoices(unlistedPicks.flat(), ["sharpness"]);
const total = (words: string[], weight: (word: string) => number): number =>
  words.reduce((sum, word) => sum + weight(word), 0);
const listedWeight = total([...answers2021], (word) => appealBy(features(word), appeal));
const unlistedWeight = total(unlisted, (word) => fairness(features(word), fair) ** (sharpness ?? 1));
const unlistedScale = Number(((UNLISTED_SHARE / (1 - UNLISTED_SHARE)) * (listedWeight / unlistedWeight)).toFixed(2));
writeFileSync(
  "dictionaries/build/fitted.json",
  `${JSON.stringify({ fairness: fair, sharpness, unlistedScale, appeal }, null, 2)}\n`,
);
