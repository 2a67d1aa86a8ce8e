import type { Storage } from '@fourship/core/view';
import * as z from 'zod/mini';
import { tidyName } from '../protocol/party.ts';

const KEY = 'netplay/names';
const FORMAT = 1;
const namesSchema = z.object({ format: z.literal(FORMAT), names: z.array(z.string()) });

function namesIn(stored: unknown): string[] | undefined {
  return stored === undefined ? [] : z.safeParse(namesSchema, stored, { jitless: true }).data?.names;
}

/** What the players at this screen last called themselves, by player. */
export async function loadNames(storage: Storage): Promise<string[]> {
  return (namesIn(await storage.read(KEY)) ?? []).map(tidyName);
}

/** Keeps one player's name. What a newer release has stored is left as it is. */
export async function saveName(storage: Storage, player: number, name: string): Promise<void> {
  await storage.update(KEY, (stored) => {
    const old = namesIn(stored);
    if (!old) return stored;
    const names = Array.from({ length: Math.max(old.length, player + 1) }, (_, index) => old.at(index) ?? '');
    return { format: FORMAT, names: names.with(player, name) };
  });
}
