/** Maximum likelihood for models of choice, by Newton's method one coefficient at a time. */
import { dot, type Terms } from "./models";

/** One of `options` was picked, with a chance in proportion to e^(terms · coefficients). */
export interface Choice {
  options: Terms[];
  picked: number;
}

const SWEEPS = 150;
/** A weak pull towards zero, so that a term which settles every case stays finite. */
const RIDGE = 0.02;
const LONGEST_STEP = 1;

export function fitChoices(choices: Choice[], names: string[]): Terms {
  const tables = choices.map(({ options, picked }) => ({
    picked,
    columns: names.map((name) => Float64Array.from(options, (terms) => terms[name] ?? 0)),
    odds: new Float64Array(options.length).fill(1),
  }));
  const coefficients = names.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    coefficients.forEach((coefficient, term) => {
      let slope = -RIDGE * coefficient;
      let curvature = RIDGE;
      for (const { picked, columns, odds } of tables) {
        const values = columns[term] as Float64Array;
        const { mean, variance } = moments(values, odds);
        slope += (values[picked] as number) - mean;
        curvature += variance;
      }
      const step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, slope / curvature));
      coefficients[term] = coefficient + step;
      for (const { columns, odds } of tables) {
        columns[term]?.forEach((value, option) => {
          if (value) odds[option] = (odds[option] as number) * Math.exp(step * value);
        });
      }
    });
  }
  return Object.fromEntries(names.map((name, term) => [name, Number(coefficients[term]?.toFixed(2))]));
}

function moments(values: Float64Array, weights: Float64Array): { mean: number; variance: number } {
  let [total, sum, squares] = [0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const [value, weight] = [values[i] as number, weights[i] as number];
    total += weight;
    sum += weight * value;
    squares += weight * value * value;
  }
  return { mean: sum / total, variance: squares / total - (sum / total) ** 2 };
}

/** The mean surprise at what was picked, in bits; lower is better. With no coefficients, every option is as likely. */
export function surprise(choices: Choice[], coefficients: Terms): number {
  const bits = ({ options, picked }: Choice): number => {
    const odds = options.map((terms) => Math.exp(dot(terms, coefficients)));
    return -Math.log2((odds[picked] as number) / odds.reduce((sum, each) => sum + each));
  };
  return choices.reduce((sum, choice) => sum + bits(choice), 0) / choices.length;
}
