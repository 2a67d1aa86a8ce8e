import {
  build,
  FourshipError,
  messageOf,
  tunableSource,
  tunablesOf,
  withOverrides,
  type Host,
} from '@fourship/core/sim';
import { createMatch, type MatchRequest } from '../../sim/match/match.ts';
import { checkPlayable } from '../../sim/match/sortie.ts';
import type { Save } from '../saves/save-file.ts';
import { loadMatch, newMatchId } from '../saves/shelf.ts';
import { playMatch } from './play-match.ts';

/** A seed that nobody chose. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Starts a match with the tunables that are live now. */
export function startMatch(host: Host, request: MatchRequest, autopilot: boolean): void {
  const { sim } = host.get(build);
  const tunables = withOverrides(tunablesOf(sim), host.get(tunableSource).current().values);
  const match = createMatch(sim, { ...request, tunables });
  const rematch = (): void => startMatch(host, { ...request, seed: freshSeed() }, autopilot);
  playMatch(host, { id: newMatchId(host), save: { match, flown: [], flight: [] }, autopilot, rematch });
}

function goOn(host: Host, id: string, save: Save, what: string, autopilot: boolean, check?: string): void {
  try {
    checkPlayable(host.get(build).sim, save.match);
  } catch (error) {
    throw new FourshipError(`${what} cannot be resumed. ${messageOf(error)}`);
  }
  const { seats, quick } = save.match;
  const rematch = (): void => startMatch(host, { seed: freshSeed(), seats, quick }, autopilot);
  playMatch(host, { id, save, check, autopilot, rematch });
}

/** Goes on with a match that this browser has saved. */
export async function resumeMatch(host: Host, id: string, autopilot: boolean): Promise<void> {
  const { save, check, what } = await loadMatch(host, id);
  goOn(host, id, save, what, autopilot, check);
}

/** Goes on with a match from a file. */
export function importMatch(host: Host, save: Save, what: string): void {
  goOn(host, newMatchId(host), save, what, false);
}
