import { type Host, type Setup } from '@fourship/core/sim';
import { launchers } from '@fourship/core/view';
import { runOptions } from '@fourship/kit/view';
import * as z from 'zod/mini';
import type { Standing } from './standing.ts';

/** A result to beat that came in the page's address, where anybody could have typed it. */
export interface SeedChallenge extends Pick<Setup, 'scenario' | 'seed'> {
  readonly theirs: Standing;
}

const number = z.pipe(z.string().check(z.regex(/^-?\d{1,15}(\.\d+)?$/)), z.transform(Number));
const querySchema = z.object({
  mode: z.string(),
  seed: number,
  beat: z.enum(['won', 'lost', 'running']),
  ticks: z.pipe(number, z.uint32()),
  score: z.optional(number),
});

/** Whether an address can start this setup's mode. One that came with data of its own is more than a seed. */
export function hasSeedLink(host: Host, { scenario, data }: Setup): boolean {
  return Object.keys(data).length === 0 && host.all(launchers).some(({ id }) => id === scenario);
}

/** The query that starts a run with this one's mode, seed and options, and says what there is to beat. */
export function writeSeedChallenge(host: Host, setup: Setup, { time, outcome, figures }: Standing): URLSearchParams {
  const query = new URLSearchParams({ mode: setup.scenario, seed: `${setup.seed}` });
  // An option that a setup leaves out is named too, or whoever opens the link would get the one that they last chose.
  for (const option of host.all(runOptions).filter(({ launchers }) => launchers.includes(setup.scenario))) {
    const value = setup.options[option.id] ?? option.initial ?? option.choices(host).at(0)?.value;
    if (typeof value === 'string' || typeof value === 'number') query.set(option.id, `${value}`);
  }
  const bots = Math.min(setup.crew.filter(({ bot }) => bot).length, setup.crew.length - 1);
  if (bots > 0) query.set('bots', `${bots}`);
  if ('score' in figures) query.set('score', `${figures.score}`);
  query.set('ticks', `${time}`);
  // Last, so that a link which is cut short has no result, and never a wrong one.
  query.set('beat', outcome);
  return query;
}

/** Reads what `writeSeedChallenge` wrote. Undefined if any of it is missing or mangled. */
export function readSeedChallenge(query: URLSearchParams): SeedChallenge | undefined {
  const { data } = z.safeParse(querySchema, Object.fromEntries(query));
  if (!data) return undefined;
  const { mode, seed, beat, ticks, score } = data;
  return {
    scenario: mode,
    seed,
    theirs: { time: ticks, outcome: beat, figures: score === undefined ? {} : { score } },
  };
}
