import type { Revision } from '../history.ts';
import { NO_OVERRIDES, type Overrides } from '../overrides.ts';

/** The revision that a file was exported from, if it names one that this history has. */
export function baseOfFile(revision: number | undefined, history: readonly Revision[]): Overrides | undefined {
  const found = [NO_OVERRIDES, ...history].find((published) => published.revision === revision);
  return found && { revision: found.revision, values: found.values };
}
