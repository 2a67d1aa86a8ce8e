/** Student's t for a two-sided 95% interval, by degrees of freedom. Between rows, the wider one is used. */
// prettier-ignore
const T_95 = [[1, 12.706], [2, 4.303], [3, 3.182], [4, 2.776], [5, 2.571], [6, 2.447], [7, 2.365], [10, 2.228], [15, 2.131], [31, 2.04]];

/** The arithmetic mean. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Half the width of the 95% confidence interval of the mean. One value says nothing, so its margin is infinite. */
export function marginOfMean(values: readonly number[]): number {
  const freedom = values.length - 1;
  const centre = mean(values);
  const variance = values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / freedom;
  const t = T_95.findLast(([degrees]) => degrees <= freedom)?.[1];
  return t === undefined ? Infinity : t * Math.sqrt(variance / values.length);
}

/** The value that `share` of the others lie below, interpolated. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** A measured figure, to about three digits. */
export function rounded(value: number): string {
  return `${Math.abs(value) >= 100 ? Math.round(value) : Number(Number(value.toPrecision(3)).toFixed(3))}`;
}
