import { setImmediate as nextTurn } from 'node:timers/promises';

/** Rooms share the event loop, so it is given back after any step that ends later than this. */
const TURN_MS = 2;

/** Does work that pauses between its steps, and lets rooms tick meanwhile. */
export async function inTurns<Result>(steps: Generator<void, Result, void>): Promise<Result> {
  for (let turnEnds = 0; ;) {
    if (performance.now() > turnEnds) turnEnds = await nextTurn().then(() => performance.now() + TURN_MS);
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function* mapInSteps<Item, Result>(
  items: Iterable<Item>,
  act: (item: Item, index: number) => Result,
): Generator<void, Result[], void> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(act(item, results.length));
    yield;
  }
  return results;
}

/** The same, with a step for each item. */
export function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  act: (item: Item, index: number) => Result,
): Promise<Result[]> {
  return inTurns(mapInSteps(items, act));
}
