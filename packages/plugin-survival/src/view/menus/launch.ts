import type { Host, JsonObject } from '@fourship/core/sim';
import { couch, storage } from '@fourship/core/view';
import { DIFFICULTIES, launchOptions, type Difficulty } from '../../contract/index.ts';

/** Where the player's difficulty is kept. */
export const DIFFICULTY_KEY = 'survival/difficulty';

/** The difficulty that the player last chose. */
async function chosenDifficulty(host: Host): Promise<Difficulty> {
  const stored = await host.get(storage).read(DIFFICULTY_KEY);
  return DIFFICULTIES.find((difficulty) => difficulty === stored) ?? 'normal';
}

/** Starts a scenario on the couch, at the address's `difficulty` or else the player's. */
export async function launch(host: Host, scenario: string, query: URLSearchParams): Promise<void> {
  const difficulty = query.get('difficulty') ?? (await chosenDifficulty(host));
  const added = await Promise.all(host.all(launchOptions).map((give) => give(host, scenario, query)));
  const own: JsonObject = scenario === 'practice' ? {} : { difficulty };
  host.get(couch).start({ scenario, options: added.reduce((all, more) => ({ ...all, ...more }), own), query });
}
