import type { Host } from '@fourship/core/sim';
import { clock, storage } from '@fourship/core/view';
import { defineDocument, msg } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { DAY_MS, type Cohort, type Visit } from '../../shared/visit.ts';
import { reporting } from './reporting.ts';

/** Days since 1970, in UTC. They never leave the browser. */
interface Days {
  readonly first?: number;
  readonly last?: number;
}

const day = z.optional(z.int());

const DAYS = {
  key: 'liveops/days',
  type: defineDocument<Days>({
    kind: msg('run reports'),
    maxBytes: 128,
    versions: [{ schema: z.object({ first: day, last: day }) }],
  }),
  what: msg('Run reports'),
  initial: {},
};

const COHORTS: Readonly<Partial<Record<number, Cohort>>> = { 0: 'new', 1: 'day-1', 7: 'day-7' };

/** Tells the server of a player, once a day, and which cohort they are in. */
export async function reportVisit(host: Host): Promise<void> {
  const reports = host.get(reporting);
  if (!(await reports.isOn())) return;
  const today = Math.floor(host.get(clock).now() / DAY_MS);
  const days = storedDocument<Days>(host.get(storage), () => undefined, DAYS);
  let before: Days = {};
  // The day is claimed before it is sent, so two tabs count as one player.
  await days.change((stored) => {
    before = stored;
    return { first: stored.first ?? today, last: Math.max(today, stored.last ?? today) };
  });
  const { first = today, last = -Infinity } = before;
  if (last >= today || days.problem.value !== undefined) return;
  // A browser that can keep nothing would be a new player at every load.
  if (!(await host.get(storage).write(DAYS.key, DAYS.type.write(days.current.value)))) return;
  const visit: Visit = { cohort: COHORTS[today - first] ?? 'other' };
  const answer = await reports.send('players', visit).catch(() => undefined);
  // A player whom the server never counted as new must not come back as one of that day's.
  if (!answer?.ok) await days.change(() => before);
}
