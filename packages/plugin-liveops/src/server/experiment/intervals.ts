import type { Estimate } from '../../shared/experiment.ts';
import { mean as meanOf } from '../../shared/statistics.ts';

/** The normal quantile that leaves 5% in all outside 1, 2, 3… two-sided intervals: Bonferroni's correction. */
const Z_BY_INTERVALS = [1.96, 2.2414, 2.394, 2.4977, 2.5758, 2.6383, 2.6901, 2.7344];

/** The most intervals that can share the 5%. */
export const MOST_INTERVALS: number = Z_BY_INTERVALS.length;

/** One side's values of one measure. */
export interface Sample {
  readonly count: number;
  readonly mean: number;
  readonly variance: number;
  /** Each value is 0 or 1. */
  readonly isRate: boolean;
}

/** A rate's variance counts one more 0 and one more 1, after Agresti and Caffo, so that no wins at all is no certainty. */
export function sampleOf(values: readonly number[], isRate: boolean): Sample {
  const spread = isRate ? [...values, 0, 1] : values;
  const centre = meanOf(spread);
  const variance = (meanOf(spread.map((value) => (value - centre) ** 2)) * spread.length) / (spread.length - 1);
  return { count: values.length, mean: meanOf(values), variance, isRate };
}

/** Student's t, by the first terms of its expansion about the normal. It is good to three digits from 29 degrees up. */
function criticalT(intervals: number, degrees: number): number {
  const z = Z_BY_INTERVALS[intervals - 1];
  return z + (z ** 3 + z) / (4 * degrees) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2);
}

/** One side's own 95% interval. A rate has Wilson's, which stays between 0 and 1. */
export function estimateMean({ count, mean, variance, isRate }: Sample): Estimate {
  if (!isRate) {
    const margin = criticalT(1, count - 1) * Math.sqrt(variance / count);
    return { value: mean, low: mean - margin, high: mean + margin };
  }
  const pull = Z_BY_INTERVALS[0] ** 2 / count;
  const margin = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4);
  const [low, high] = [-margin, margin].map((step) => (mean + pull / 2 + step) / (1 + pull));
  return { value: mean, low: Math.max(0, low), high: Math.min(1, high) };
}

/** `one` less `other`, widely enough that `intervals` of these all hold the truth 19 times in 20. */
export function estimateDifference(one: Sample, other: Sample, intervals: number): Estimate {
  // Welch's error alone is too small when a small side happens to miss the long tail that run lengths have.
  const welch = one.variance / one.count + other.variance / other.count;
  const pooled = one.variance / other.count + other.variance / one.count;
  const margin = criticalT(intervals, Math.min(one.count, other.count) - 1) * Math.sqrt(Math.max(welch, pooled));
  const value = one.mean - other.mean;
  const reach = one.isRate ? 1 : Infinity;
  return { value, low: Math.max(-reach, value - margin), high: Math.min(reach, value + margin) };
}

/** Whether chance alone gives a split this uneven less than about one time in a thousand. */
export function isLopsided(on: number, off: number, share: number): boolean {
  const total = on + off;
  // The likelihood ratio, which unlike Pearson's test holds up when few runs are expected on one side.
  const term = (seen: number, expected: number): number => (seen === 0 ? 0 : 2 * seen * Math.log(seen / expected));
  return term(on, total * share) + term(off, total * (1 - share)) > 10.83;
}
