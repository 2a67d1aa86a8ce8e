/** A generated page of the manual. */
export interface Page {
  /** From `docs/`. */
  readonly path: string;
  readonly title: string;
  readonly blocks: readonly string[];
}

type Cell = string | number | undefined;

export const code = (text: string): string => `\`${text}\``;

const line = (cells: readonly Cell[]): string =>
  `| ${cells.map((cell = '') => `${cell}`.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;

export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [headings, headings.map(() => '-'), ...rows].map(line).join('\n');
}

/** A heading and what `describe` makes of the items, for each group in the order that they first appear. */
export function sections<Item>(
  items: readonly Item[],
  groupOf: (item: Item) => string,
  describe: (group: Item[]) => string,
): string[] {
  const names = [...new Set(items.map(groupOf))];
  return names.flatMap((name) => [`## ${name}`, describe(items.filter((item) => groupOf(item) === name))]);
}

export function render({ title, blocks }: Page): string {
  return [`# ${title}`, '<!-- Written by `npm run docs`. Change the code that it describes. -->', ...blocks].join(
    '\n\n',
  );
}
