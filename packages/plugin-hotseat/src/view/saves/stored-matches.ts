import type { Host } from '@fourship/core/sim';
import { clock, shell, storage } from '@fourship/core/view';
import { describeError, downloadName, formatMoment, refusal, t } from '@fourship/kit/sim';
import { SAVE_SUFFIX } from './format.ts';
import { readSave, type Save, type SaveFile } from './save-file.ts';

const PREFIX = 'hotseat/match/';

/** A match that this browser has saved: readable, or kept with the reason that it is not. */
export interface StoredMatch {
  readonly id: string;
  readonly stored: unknown;
  readonly save?: Save;
  readonly problem?: string;
}

/** An id that sorts by when the match began. */
export function newMatchId(host: Host): string {
  return `${host.get(clock).now().toString(36)}-${crypto.getRandomValues(new Uint16Array(1))[0].toString(36)}`;
}

/** When a match began, in the player's own way of writing dates. */
export function dateOf(id: string): string {
  const date = new Date(parseInt(id, 36));
  return Number.isNaN(date.getTime()) ? id : formatMoment(date.getTime());
}

const nameOf = (id: string): string => t('The match saved on {date}', { date: dateOf(id) });
const checkIn = (stored: unknown): string | undefined => (stored as Partial<SaveFile> | undefined)?.check;

/** Reads one saved match. One that is damaged or newer is refused by name and left as it is. */
export async function loadMatch(host: Host, id: string): Promise<{ save: Save; check?: string; what: string }> {
  const stored = await host.get(storage).read(PREFIX + id);
  if (stored === undefined)
    throw refusal('not-stored', 'That match is not saved in this browser: it has ended, or was played elsewhere.');
  return { save: readSave(stored, nameOf(id)), check: checkIn(stored), what: nameOf(id) };
}

/** Every saved match, newest first. */
export async function listMatches(host: Host): Promise<StoredMatch[]> {
  const store = host.get(storage);
  const read = async (key: string): Promise<StoredMatch> => {
    const [id, stored] = [key.slice(PREFIX.length), await store.read(key)];
    try {
      return { id, stored, save: readSave(stored, nameOf(id)) };
    } catch (error) {
      return { id, stored, problem: describeError(error) };
    }
  };
  return Promise.all((await store.keys(PREFIX)).reverse().map(read));
}

/**
 * Makes the writer of one match's save, which was last seen with `check`. When another tab has written since, it
 * leaves that tab's progress alone and calls `overtaken`.
 */
export function createSaver(
  host: Host,
  id: string,
  check: string | undefined,
  overtaken: () => void,
): (file: SaveFile) => Promise<void> {
  const ours = new Set<string | undefined>(check === undefined ? [] : [check]);
  return async (file) => {
    ours.add(file.check);
    const isOurs = (stored: unknown): boolean => stored === undefined || ours.has(checkIn(stored));
    const kept = await host.get(storage).update(PREFIX + id, (stored) => (isOurs(stored) ? file : stored));
    if (!isOurs(kept)) overtaken();
  };
}

/** The key that names the round whose scoreboard a match's players have yet to leave. */
export const scoreboardKey = (id: string): string => `hotseat/scoreboard/${id}`;

/** The key under which a finished match counts the sorties that it has handed to Replays. */
export const publishedKey = (id: string): string => `hotseat/published/${id}`;

/** Deletes a saved match. */
export async function removeMatch(host: Host, id: string): Promise<void> {
  for (const key of [PREFIX + id, scoreboardKey(id), publishedKey(id)]) await host.get(storage).remove(key);
}

/** Downloads a save, readable or not. */
export function exportMatch(host: Host, id: string, stored: unknown): void {
  const content = new Blob([`${JSON.stringify(stored, undefined, 2)}\n`], { type: 'application/json' });
  host.get(shell).download(downloadName(`${id}${SAVE_SUFFIX}`), content);
}
