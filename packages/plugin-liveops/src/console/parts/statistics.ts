import { mean } from '../../shared/statistics.ts';

export { mean };

/** Student's t for a two-sided 95% interval, by degrees of freedom. Between rows, the wider one is used. */
// prettier-ignore
const T_95 = [[1, 12.706], [2, 4.303], [3, 3.182], [4, 2.776], [5, 2.571], [6, 2.447], [7, 2.365], [10, 2.228], [15, 2.131], [31, 2.04]];

/** Half the width of the 95% confidence interval of the mean. One value says nothing, so its margin is infinite. */
export function marginOfMean(values: readonly number[]): number {
  const freedom = values.length - 1;
  const centre = mean(values);
  const variance = values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / freedom;
  const t = T_95.findLast(([degrees]) => degrees <= freedom)?.[1];
  return t === undefined ? Infinity : t * Math.sqrt(variance / values.length);
}

/** A measured figure, to about three digits. */
export function rounded(value: number): string {
  return `${Math.abs(value) >= 100 ? Math.round(value) : Number(Number(value.toPrecision(3)).toFixed(3))}`;
}
