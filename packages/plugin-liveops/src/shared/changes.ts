import { compareText, type TunableValues } from '@fourship/core/sim';

/** One override that differs. Undefined stands for no override. */
export interface Change {
  readonly key: string;
  readonly from: number | undefined;
  readonly to: number | undefined;
}

/** What differs between two sets of overrides, by key. */
export function changesBetween(before: TunableValues, after: TunableValues): Change[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => before[key] !== after[key])
    .sort(compareText)
    .map((key) => ({ key, from: before[key], to: after[key] }));
}
