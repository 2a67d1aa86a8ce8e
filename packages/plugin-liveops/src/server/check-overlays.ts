import type { LiveKey } from '@fourship/core/sim';
import { formatList } from '@fourship/kit/sim';
import { MOST } from '../shared/overlay-limits.ts';
import { isSplit, stateAt, type Overlay, type Published } from '../shared/overlays.ts';
import { withinBounds } from '../shared/overrides.ts';
import { checkInTurns } from './check-values.ts';

/** Why a revision's overlays cannot stand together. */
export interface OverlayFault {
  readonly code: 'overlay-clash' | 'too-many-overlays' | 'bad-combination';
  readonly detail: string;
  /** The names of those at fault. */
  readonly overlays: readonly string[];
}

const namesOf = (overlays: readonly Overlay[]): string[] => overlays.map(({ name }) => name);
const listed = (overlays: readonly Overlay[]): string => formatList(namesOf(overlays).map((name) => `"${name}"`));

/** The overlays that run together, now and after each start and end to come. */
function periodsFrom(overlays: readonly Overlay[], now: number): Overlay[][] {
  const times = overlays.flatMap(({ from, until }) => [from ?? [], until ?? []].flat()).map(Date.parse);
  const moments = new Set([now, ...times.filter((time) => time > now)]);
  return [...moments].map((moment) => overlays.filter((overlay) => stateAt(overlay, moment) === 'on'));
}

/** Each set of the running overlays that some player may be given, smallest first. */
function mixesOf(running: readonly Overlay[]): Overlay[][] {
  const mixes = [running.filter(({ share }) => share === 1)];
  for (const overlay of running.filter(isSplit)) mixes.push(...mixes.map((mix) => [...mix, overlay]));
  return mixes.sort((one, other) => one.length - other.length);
}

function* clashesIn(running: readonly Overlay[]): Generator<OverlayFault> {
  for (const [index, one] of running.entries()) {
    for (const other of running.slice(index + 1)) {
      const key = Object.keys(one.values).find((each) => Object.hasOwn(other.values, each));
      if (key === undefined) continue;
      const detail = `${listed([one, other])} would both set ${key} at one time. Change the times, or take the key out of one.`;
      yield { code: 'overlay-clash', detail, overlays: namesOf([one, other]) };
    }
  }
}

async function* faultsIn(
  keys: readonly LiveKey[],
  { values, overlays }: Published,
  now: number,
): AsyncGenerator<OverlayFault> {
  const checked = new Set(['']);
  for (const running of periodsFrom(overlays, now)) {
    yield* clashesIn(running);
    const split = running.filter(isSplit);
    if (split.length > MOST.split) {
      const detail = `At most ${MOST.split} overlays for a share of players can run at one time, and ${listed(split)} would.`;
      yield { code: 'too-many-overlays', detail, overlays: namesOf(split) };
      continue;
    }
    for (const mix of mixesOf(running)) {
      const names = namesOf(mix);
      if (checked.has(names.join())) continue;
      checked.add(names.join());
      const together = Object.fromEntries([values, ...mix.map((each) => each.values)].flatMap(Object.entries));
      const problem = (await checkInTurns(keys, withinBounds(keys, together))).at(0);
      if (!problem) continue;
      yield { code: 'bad-combination', detail: `With ${listed(mix)} on, ${problem.message}`, overlays: names };
    }
  }
}

async function detailsOf(faults: AsyncIterable<OverlayFault>): Promise<Set<string>> {
  const details = new Set<string>();
  for await (const { detail } of faults) details.add(detail);
  return details;
}

/**
 * The first fault that `next` would bring, for any player at any time from `now` on. One that `base` already has, as
 * after a release changed a rule, is let through, so that it can be put right a step at a time.
 */
export async function findNewFault(
  keys: readonly LiveKey[],
  base: Published,
  next: Published,
  now: number,
): Promise<OverlayFault | undefined> {
  if (next.overlays.length > MOST.overlays) {
    const detail = `The limit is ${MOST.overlays} overlays. Delete one that has ended: History keeps it.`;
    return { code: 'too-many-overlays', detail, overlays: [] };
  }
  let known: Set<string> | undefined;
  for await (const fault of faultsIn(keys, next, now)) {
    known ??= await detailsOf(faultsIn(keys, base, now));
    if (!known.has(fault.detail)) return fault;
  }
  return undefined;
}

/** Checks all that a revision may give a room. Verdicts on switches are kept, so rooms then need not wait for one. */
export async function checkAhead(keys: readonly LiveKey[], published: Published, now: number): Promise<void> {
  await checkInTurns(keys, published.values);
  await detailsOf(faultsIn(keys, published, now));
}
