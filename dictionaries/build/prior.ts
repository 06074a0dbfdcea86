/** How likely each word is as an answer, from 0 (only a guess) to 255. docs/dictionaries.md has the fit. */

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

const clamp = (x: number, low: number, high: number): number => Math.min(high, Math.max(low, x));
const total = (terms: [boolean, number][]): number => terms.reduce((sum, [on, x]) => sum + (on ? x : 0), 0);

/** The chance that an editor thinks a word outside the 2021 answers fair, sharpened to fit real picks. */
function fairness(f: Features): number {
  const zipf = clamp(f.zipf, 1, 4);
  const traits = total([
    [f.level <= 35, 0.47],
    [f.level <= 50, 1.48],
    [f.level <= 60, 1.31],
    [f.level <= 70, 0.33],
    [f.level <= 80, 0.65],
    [f.isName, -0.96],
    [f.isPlural, -7.93],
    [f.isPastTense, -5],
    [f.word.endsWith("y"), 0.89],
    [f.word.endsWith("er"), 0.48],
  ]);
  return (1 + Math.exp(9.05 - 3.63 * zipf + 0.5 * zipf ** 2 - traits)) ** -1.3;
}

export function wordleWeight(f: Features, listed: boolean): number {
  if (!listed) return Math.floor(72 * fairness(f) + 0.1);
  const traits = total([
    [f.level > 50, -0.87],
    [f.isPlural || f.isPastTense, -0.68],
    [f.word.endsWith("er") && f.zipf < 3, -0.51],
    [f.word.endsWith("ly"), -0.15],
  ]);
  return Math.round(250 * Math.exp(0.67 * (clamp(f.zipf, 2, 3.5) - 3.5) + traits));
}

/** Quordle draws evenly from its lists, of which 2% (Classic) to 7% (Extreme) are not 2021 answers. */
export function quordleWeight(f: Features, listed: boolean): number {
  return listed ? 100 : Math.floor(16 * fairness(f) + 0.4);
}

/** For the general dictionaries: every word may be the answer, and common plain ones most. */
export function commonness(f: Features): number {
  const frequency = 10 ** (0.75 * (clamp(f.zipf, 0, 3.6) - 3.6));
  const familiarity = f.level <= 50 ? 1 : f.level <= 70 ? 0.4 : 0.1;
  const form = f.isPlural || f.isPastTense ? 0.3 : 1;
  return Math.max(1, Math.round(250 * frequency * familiarity * form));
}
