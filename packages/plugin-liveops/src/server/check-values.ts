import { findValueProblemsInSteps, type LiveKey, type TunableProblem } from '@fourship/core/sim';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { withSuggestion } from '../shared/keys.ts';

/** Rooms share the event loop, so it is given back after any step that ends later than this. */
const TURN_MS = 2;

async function inTurns<Result>(steps: Generator<void, Result, void>): Promise<Result> {
  for (let turnEnds = 0; ;) {
    if (performance.now() > turnEnds) turnEnds = await nextTurn().then(() => performance.now() + TURN_MS);
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** `findValueProblems`, without holding rooms up. */
export function checkInTurns(
  keys: readonly LiveKey[],
  values: Readonly<Record<string, unknown>>,
): Promise<TunableProblem[]> {
  return inTurns(findValueProblemsInSteps(keys, values));
}

function* suggest(
  keys: readonly LiveKey[],
  problems: readonly TunableProblem[],
): Generator<void, TunableProblem[], void> {
  const suggested: TunableProblem[] = [];
  for (const [index, problem] of problems.entries()) {
    suggested.push(withSuggestion(keys, problem, index));
    yield;
  }
  return suggested;
}

/** The same problems, the first few with the key that may have been meant. */
export function withSuggestions(
  keys: readonly LiveKey[],
  problems: readonly TunableProblem[],
): Promise<TunableProblem[]> {
  return inTurns(suggest(keys, problems));
}
