import { formatHash, hashText } from '@fourship/core/sim';
import type { Showing } from '../../shared/overlays.ts';
import type { Overrides } from '../../shared/overrides.ts';

const hashOf = (value: unknown): string => formatHash(hashText(JSON.stringify(value)));

/** Proxies that compress weaken tags, and shells eat their quotes. */
const listedIn = (header = ''): string[] => header.split(',').map((tag) => tag.trim().replace(/^W\/|"/g, ''));

/**
 * The hash tells apart two revisions with one number, as after a restore from a backup. What follows a dot changes as
 * overlays start and end.
 */
export function tagOf({ revision, values, running, message }: Showing): string {
  const rest = (running ?? message) ? `.${hashOf([running, message])}` : '';
  return `"${revision}-${hashOf(values)}${rest}"`;
}

/** A tag for an answer that is made from a revision. */
export function tagOfText(revision: number, text: string): string {
  return `"${revision}-${formatHash(hashText(text))}"`;
}

/** Whether a conditional header lists a tag. */
export function listsTag(header: string | undefined, tag: string): boolean {
  return listedIn(header).includes(listedIn(tag)[0]);
}

/** Whether `If-Match` names this revision, by number or by tag. An overlay's start or end makes no write stale. */
export function namesRevision(header: string, { revision, values }: Overrides): boolean {
  const names = [`${revision}`, ...listedIn(tagOf({ revision, values }))];
  return listedIn(header).some((tag) => names.includes(tag.split('.')[0]));
}
