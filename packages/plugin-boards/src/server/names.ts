import type { Host } from '@fourship/core/sim';
import { nameFilter } from '../contract/index.ts';
import { MAX_NAME_LENGTH } from '../shared/limits.ts';
import { refused } from '../shared/reasons.ts';
import { nameKey, type BanStore } from './store/bans.ts';

/** Controls, halves of a character, marks that turn the text around them, and towers of accents. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]|\p{M}{5}/u;

/** A name as a board shows it. It throws for one that may not stand there. */
export async function readName(host: Host, bans: BanStore, typed: unknown): Promise<string> {
  const name = typeof typed === 'string' ? typed.normalize().replace(/\s+/g, ' ').trim() : '';
  if (name.length > MAX_NAME_LENGTH || UNPRINTABLE.test(name) || nameKey(name) === '') {
    throw refused('bad-name', { most: MAX_NAME_LENGTH });
  }
  if ((await bans.has('name', nameKey(name))) || !(await host.get(nameFilter)(name))) throw refused('name-refused');
  return name;
}
