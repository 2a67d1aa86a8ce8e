import { build, keysOf, modesOn, originOf, tunableSource, usableValues, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError, refusal, t } from '@fourship/kit/sim';
import { randomSeed } from '@fourship/kit/view';
import { createMatch, type MatchRequest } from '../../sim/match/match.ts';
import { checkPlayable } from '../../sim/match/sortie.ts';
import { SORTIE } from '../../sim/state.ts';
import type { Save } from '../saves/save-file.ts';
import { loadMatch, newMatchId } from '../saves/stored-matches.ts';
import { playMatch } from './play-match.ts';

/** Starts a match with the tunables that are live now. */
export function startMatch(host: Host, request: MatchRequest, autopilot: boolean): void {
  const { sim } = host.get(build);
  const live = host.get(tunableSource).current();
  const tunables = usableValues(keysOf(sim), live.values);
  if (!modesOn(sim, tunables).includes(SORTIE)) {
    return host.get(shell).notify(t('{label} is switched off for now.', { label: t('Hotseat') }));
  }
  const match = createMatch(sim, { ...request, tunables, origin: originOf(live) });
  const rematch = (): void => startMatch(host, { ...request, seed: randomSeed() }, autopilot);
  playMatch(host, { id: newMatchId(host), save: { match, flown: [], flight: [] }, autopilot, rematch });
}

async function goOn(
  host: Host,
  id: string,
  save: Save,
  what: string,
  autopilot: boolean,
  check?: string,
): Promise<void> {
  try {
    checkPlayable(host.get(build).sim, save.match);
  } catch (error) {
    throw refusal('cannot-resume', '{what} cannot be resumed. {cause}', { what, cause: describeError(error) });
  }
  if (!(await host.get(shell).mayLeave())) return;
  const { seats, quick } = save.match;
  const rematch = (): void => startMatch(host, { seed: randomSeed(), seats, quick }, autopilot);
  playMatch(host, { id, save, check, autopilot, rematch });
}

/** Goes on with a match that this browser has saved. */
export async function resumeMatch(host: Host, id: string, autopilot: boolean): Promise<void> {
  const { save, check, what } = await loadMatch(host, id);
  await goOn(host, id, save, what, autopilot, check);
}

/** Goes on with a match from a file. */
export function importMatch(host: Host, save: Save, what: string): Promise<void> {
  return goOn(host, newMatchId(host), save, what, false);
}
