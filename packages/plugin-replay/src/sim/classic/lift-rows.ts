/** A classic file's text with its rows taken out, as six hours of them parsed at once would take 300 MB. */
export interface LiftedRows {
  /** The text, with one stand-in where the rows were. */
  readonly rest: string;
  /** Puts the rows back into the parsed rest's `ticks`. Each is given to `parse` only when it is asked for. */
  readonly restore: (ticks: readonly unknown[], parse: (row: string) => unknown) => Rows;
}

/** A file's rows, unchecked. */
export interface Rows {
  readonly length: number;
  readonly at: (index: number) => unknown;
}

const STAND_IN = 'lifted rows';

/** Lifts the rows up to the last, or up to the first that is more than a flat list. The rest is left to JSON. */
export function liftRows(text: string): LiftedRows {
  const opening = /"ticks"\s*:\s*\[/.exec(text);
  const first = opening ? opening.index + opening[0].length : text.length;
  const flatRow = /\s*\[[^[\]{}"]*\]\s*,/y;
  const bounds = [first];
  for (flatRow.lastIndex = first; flatRow.test(text);) bounds.push(flatRow.lastIndex);
  const count = bounds.length - 1;
  return {
    rest: count === 0 ? text : `${text.slice(0, first)}["${STAND_IN}"],${text.slice(bounds[count])}`,
    restore(ticks, parse) {
      // Otherwise the rows belonged to some other "ticks", deeper in the file.
      const ours = Array.isArray(ticks[0]) && ticks[0][0] === STAND_IN;
      if (!ours) return ticks;
      return {
        length: count + ticks.length - 1,
        at: (row) => (row < count ? parse(text.slice(bounds[row], bounds[row + 1] - 1)) : ticks[row - count + 1]),
      };
    },
  };
}
