import { findValueProblemsInSteps, type LiveKey, type TunableProblem, type TunableValues } from '@fourship/core/sim';
import { withSuggestion } from '../shared/keys.ts';
import { inTurns, mapInTurns } from './in-turns.ts';

/** `findValueProblems`, without holding rooms up. */
export function checkInTurns(
  keys: readonly LiveKey[],
  values: Readonly<Record<string, unknown>>,
): Promise<TunableProblem[]> {
  return inTurns(findValueProblemsInSteps(keys, values));
}

/** `usableValues`, in the same way. */
export async function usableInTurns(keys: readonly LiveKey[], values: TunableValues): Promise<TunableValues> {
  const bad = new Set((await checkInTurns(keys, values)).map(({ key }) => key));
  if (bad.size === 0) return values;
  return usableInTurns(keys, Object.fromEntries(Object.entries(values).filter(([key]) => !bad.has(key))));
}

/** The same problems, the first few with the key that may have been meant. */
export function withSuggestions(
  keys: readonly LiveKey[],
  problems: readonly TunableProblem[],
): Promise<TunableProblem[]> {
  return mapInTurns(problems, (problem, index) => withSuggestion(keys, problem, index));
}
