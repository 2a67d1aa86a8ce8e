import { formatHash, hashText } from '@fourship/core/sim';
import type { Overrides } from '../../shared/overrides.ts';

/** The hash tells apart two revisions with one number, as after a restore from a backup. */
export function tagOf({ revision, values }: Overrides): string {
  return `"${revision}-${formatHash(hashText(JSON.stringify(values)))}"`;
}

/** Whether a conditional header lists a tag. Proxies that compress weaken tags, and shells eat their quotes. */
export function listsTag(header: string | undefined, tag: string): boolean {
  const bare = (text: string): string => text.trim().replace(/^W\/|"/g, '');
  return header?.split(',').some((listed) => bare(listed) === bare(tag)) ?? false;
}
