import { createRun, decodeFrames, formatHash, hashText, type SimPlugin } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { nextTurn, roundsClosed, turnAt } from '../sim/match/match.ts';
import { openingChoices } from '../sim/match/opening.ts';
import { sortieSetup } from '../sim/match/sortie.ts';
import { historyOf } from '../sim/match/standings.ts';
import type { Save } from '../view/saves/save-file.ts';

export const SAMPLES = new URL('../../samples/', import.meta.url);

export const sampleFile = (name: string) => new URL(`${name}.hotseat.json`, SAMPLES);

/** What each sample was found to hold when it was made, by name. */
export const LEDGER = new URL('golden.json', SAMPLES);

export const readLedger = (): Record<string, object> => JSON.parse(readFileSync(LEDGER, 'utf8'));

const digest = (value: unknown) => formatHash(hashText(JSON.stringify(value)));

/** Flies a save's sorties again, and the one under way as far as it has got. */
export function flyAgain(plugins: readonly SimPlugin[], { match, flown, flight }: Save) {
  return [...flown.map(decodeFrames), ...(flight.length > 0 ? [flight] : [])].map((frames, index) => {
    const run = createRun(plugins, sortieSetup(match, turnAt(match, match.seats.length + index)));
    for (const frame of frames) run.step(frame);
    return run;
  });
}

/** A save's line in the ledger: what it stores, and all that the rules work out from that. */
export function factsOf({ match }: Save, runs: ReturnType<typeof flyAgain>) {
  const { rules, seats, quick, order, openings } = match;
  const history = historyOf(match, roundsClosed(match));
  return {
    stored: { seed: rules.seed, plugins: rules.plugins, seats, quick, order, openings },
    next: nextTurn(match) ?? null,
    sector: digest(history[0].sector),
    openingChoices: seats.map((_, seat) => digest(openingChoices(match, seat))),
    banked: history.map((standings) => standings.seats.map(({ banked }) => banked)),
    settlements: history.slice(1).map((standings) => digest(standings.seats.map(({ settlement }) => settlement))),
    sorties: runs.map(({ tick, setup, hash }) => ({ tick, briefing: digest(setup.data), hash: formatHash(hash()) })),
  };
}
