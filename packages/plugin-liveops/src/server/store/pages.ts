import { setImmediate as nextTurn } from 'node:timers/promises';

/** As much of a long list as is dealt with in one turn of the event loop. Ids fall from one entry to the next. */
export type Page<Item> = readonly { readonly id: number; readonly item: Item }[];

/** Reads until there is no more, and lets rooms tick between pages. `read` gives the page below an id, or the first. */
export async function* inPages<Item>(
  before: number | undefined,
  read: (below: number | undefined) => Promise<Page<Item>>,
): AsyncGenerator<Page<Item>> {
  for (let page = await read(before); page.length > 0; page = await read(page[page.length - 1].id)) {
    yield page;
    await nextTurn();
  }
}

/** The items alone. */
export async function* itemsIn<Item>(pages: AsyncIterable<Page<Item>>): AsyncGenerator<Item> {
  for await (const page of pages) for (const { item } of page) yield item;
}

const ITEMS_A_TURN = 50;

/** A list that is in memory. An item's id is its place from the end. */
export function pagesOf<Item>(items: readonly Item[], before?: number): AsyncGenerator<Page<Item>> {
  const entries = items.map((item, place) => ({ id: items.length - place, item }));
  return inPages(before, (below = Infinity) =>
    Promise.resolve(entries.filter(({ id }) => id < below).slice(0, ITEMS_A_TURN)),
  );
}
