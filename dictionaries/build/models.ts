/** The forms of the prior's two models. `fit.ts` finds their coefficients. */

export interface Features {
  word: string;
  /** log10 of uses per billion words; 0 when unseen. */
  zipf: number;
  /** SCOWL's level, from 10 (everyday) to 95; 99 when absent. */
  level: number;
  isName: boolean;
  isPlural: boolean;
  isPastTense: boolean;
}

/** Named figures: the terms of a word, or a model's coefficients for them. */
export type Terms = Record<string, number>;

export const clamp = (x: number, low: number, high: number): number => Math.min(high, Math.max(low, x));

export const dot = (terms: Terms, coefficients: Terms): number =>
  Object.entries(terms).reduce((sum, [name, value]) => sum + value * (coefficients[name] ?? 0), 0);

export function fairnessTerms(f: Features): Terms {
  const zipf = clamp(f.zipf, 1, 4) - 2.5;
  return {
    constant: 1,
    zipf,
    zipfSquared: zipf ** 2,
    level35: Number(f.level <= 35),
    level50: Number(f.level <= 50),
    level60: Number(f.level <= 60),
    level70: Number(f.level <= 70),
    level80: Number(f.level <= 80),
    name: Number(f.isName),
    plural: Number(f.isPlural),
    pastTense: Number(f.isPastTense),
    endsInY: Number(f.word.endsWith("y")),
    endsInEr: Number(f.word.endsWith("er")),
  };
}

/** Set, not fitted: the labels have many past tenses, and the editor has picked next to none. */
export const PAST_TENSE_PENALTY = -5;

/** The chance that an editor thinks a word outside the 2021 answers fair. */
export const fairness = (f: Features, coefficients: Terms): number =>
  1 / (1 + Math.exp(-dot(fairnessTerms(f), coefficients)));

export function appealTerms(f: Features): Terms {
  return {
    zipf: clamp(f.zipf, 2, 3.5) - 3.5,
    aboveLevel50: Number(f.level > 50),
    inflected: Number(f.isPlural || f.isPastTense),
    rareEndingInEr: Number(f.word.endsWith("er") && f.zipf < 3),
    endsInLy: Number(f.word.endsWith("ly")),
  };
}

/** How likely the editor is to pick a word of the 2021 answers, beside 1 for a common, plain one. */
export const appeal = (f: Features, coefficients: Terms): number => Math.exp(dot(appealTerms(f), coefficients));
