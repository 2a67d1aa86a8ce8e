import { defineSlot, type ContentRow, type ContentTable, type Host, type Slot, type Trial } from '@fourship/core/sim';

/** Gives any table's rows, as they are with one set of values. */
export type ReadContent = <Row extends ContentRow>(
  table: Partial<ContentTable<Row>> & { readonly key: string },
) => readonly Row[];

/** A line through some points. The console asks for it twice, and draws the live one against the draft's. */
export interface Curve {
  readonly title: string;
  /** The labels of the axes, with their units. */
  readonly x: string;
  readonly y: string;
  /** In rising order of x. */
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** When things happen, in seconds from 0 to `seconds`. */
export interface Timeline {
  readonly title: string;
  readonly seconds: number;
  /** What a lane's bar and its marks stand for. */
  readonly legend: string;
  /** A lane has a bar from `since` to the end, and a mark at each of its `moments`. */
  readonly lanes: readonly { readonly label: string; readonly since?: number; readonly moments: readonly number[] }[];
}

/** A row's picture. */
export interface RowIcon {
  /** An SVG path to stroke, in a box from 0 to 24. */
  readonly path: string;
  /** Red, green and blue, from 0 to 1. It is drawn on near-black. */
  readonly colour: readonly [number, number, number];
}

/** How the console shows and previews a content table. A table with no guide still gets its grid. */
export interface TableGuide<Row extends ContentRow = ContentRow> {
  readonly table: ContentTable<Row>;
  /** A sentence or two on what the numbers mean. */
  readonly about?: string;
  /** Words for paths in a row, such as `levels.0`. A `*` stands for any item of a list, as in `crowd.*.1`. */
  readonly headings?: Readonly<Record<string, string>>;
  /** Fields that make no difference to bots, such as a price. */
  readonly unflown?: readonly string[];
  icon?(row: Row, content: ReadContent, host: Host): RowIcon | undefined;
  /** Drawn while the row is chosen. */
  plots?(row: Row, content: ReadContent): readonly (Curve | Timeline)[];
  /**
   * A bot run in which the numbers at these paths matter. Without one, bots play an ordinary run. It is posted to a
   * worker, so it may have a `script`, but `frames` only if a tunable declares the same trial.
   */
  trial?(row: Row, paths: readonly string[], content: ReadContent): Trial | undefined;
}

/** Filled by `./console` entries. Where a table has several, the first that has an answer gives it. */
export const tableGuides: Slot<TableGuide> = defineSlot('kit.table-guides');

/** Declares a guide, with its table's type of row. */
export function defineGuide<Row extends ContentRow>(guide: TableGuide<Row>): TableGuide {
  return guide;
}
