// `npm run golden -w @fourship/plugin-hotseat` plays the matches that have no sample yet. It never replaces one.
import { encodeFrames, type TunableValues } from '@fourship/core/sim';
import tether from '@fourship/plugin-coop-tether/sim';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { flyBotSortie, playBotMatch } from '../sim/match/bot-match.fixture.ts';
import { plugins as needed } from '../sim/match/match.fixture.ts';
import { createMatch, nextTurn } from '../sim/match/match.ts';
import { readSeats } from '../sim/match/seats.ts';
import { packMatch } from '../view/saves/save-file.ts';
import { factsOf, flyAgain, LEDGER, readLedger, sampleFile } from './golden.fixture.ts';

/** Bots fly every seat. A match that is stopped after `turns` is saved five seconds into the next. */
const MATCHES: Record<
  string,
  { seed: number; seats: string; quick?: boolean; turns?: number; tunables?: TunableValues }
> = {
  v1: { seed: 1, seats: 'Ada,小明,ai', turns: 7 },
  // With contested caches, ambushes, pilots going down and a last place.
  'v1-finished': {
    seed: 2,
    seats: 'Ada,ai,Zoë,ai',
    quick: true,
    tunables: { 'Pilot.DAMAGE_TAKEN': 4, 'Hotseat.AMBUSH_RADIUS': 220 },
  },
};

const plugins = [...needed, tether];
const style = { ...(await resolveConfig(fileURLToPath(LEDGER))), parser: 'json' };
const ledger = readLedger();
const missing = Object.entries(MATCHES).filter(([name]) => !(name in ledger));
if (missing.length === 0) console.log('Every match has its sample. To add one, give a match a new name.');

for (const [name, { seats, turns, ...request }] of missing) {
  const begun = createMatch(plugins, { ...request, seats: readSeats(seats, request.seed) });
  const { match, flights } = playBotMatch(plugins, begun, turns);
  const turn = nextTurn(match);
  const flight = turn ? flyBotSortie(plugins, match, turn).frames.slice(0, 300) : [];
  const save = { match, flown: flights.map(encodeFrames), flight };
  writeFileSync(sampleFile(name), `${JSON.stringify(packMatch(save)(flight), undefined, 2)}\n`, { flag: 'wx' });
  ledger[name] = factsOf(save, flyAgain(plugins, save));
  writeFileSync(LEDGER, await format(JSON.stringify(ledger), style));
  console.log(`Added ${name}, after ${flights.length} sorties`);
}
