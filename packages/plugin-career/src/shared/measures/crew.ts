import { hypot, isLive, MAX_PILOTS, type Pilot } from '@fourship/core/sim';
import { downed, field, revived } from '@fourship/plugin-survival/contract';
import type { Measure } from '../../contract/index.ts';
import { elementsOf, evolutionsOf } from './builds.ts';
import { keepStreak } from './watching.ts';

const CLOSE = 260;
const FAR = 600;

const gapsIn = (crew: readonly Pilot[]): number[] =>
  crew.flatMap((one, at) => crew.slice(at + 1).map((other) => hypot(one.x - other.x, one.y - other.y)));

/** The most pilots who can each be given a different one of their elements. */
function mostApart(pilots: readonly (readonly string[])[], taken: readonly string[] = []): number {
  if (pilots.length === 0) return 0;
  const [first, ...rest] = pilots;
  const free = first.filter((element) => !taken.includes(element));
  return Math.max(mostApart(rest, taken), ...free.map((element) => 1 + mostApart(rest, [...taken, element])));
}

/** Who goes down, and who brings them back. */
export const rescues: Measure = {
  count({ run, slots, add }) {
    add('downs', run.events(downed).count);
    const log = run.events(revived);
    for (let at = 0; at < log.count; at++) {
      const { pilot, by } = log.at(at);
      if (pilot === by || !slots.includes(by)) continue;
      add('revives');
      const othersAreDown = run.pilots.present.every(({ slot, down }) => down || slot === by || slot === pilot);
      if (othersAreDown && run.pilots.present.length > 2) add('last-stands');
    }
  },
};

/** The crew as a whole, bots and other screens' pilots too. */
export const crew: Measure = {
  each(tally) {
    const { run, add } = tally;
    const playing = run.pilots.present.filter(({ parked }) => !parked);
    const gaps = playing.every(isLive) ? gapsIn(playing) : [];
    const hulls = new Set(playing.map(({ slot }) => run.get(field).ships[slot].hull));
    add('pilot-seconds', playing.length);
    add('crewed', Number(playing.length > 1));
    add('motley', Number(hulls.size === MAX_PILOTS));
    add('online', Number(new Set(playing.filter(({ bot }) => !bot).map(({ screen }) => screen)).size > 1));
    keepStreak(tally, 'close', gaps.length > 0 && gaps.every((gap) => gap <= CLOSE));
    keepStreak(tally, 'apart', gaps.length > 0 && gaps.every((gap) => gap >= FAR));
  },
  read({ run, seconds, get, note }) {
    const { present } = run.pilots;
    const readouts = present.map(({ slot }) => run.get(field).readout(slot));
    const pairedElements = readouts.map((each) =>
      [...elementsOf(each)].flatMap(([name, count]) => (count > 1 ? name : [])),
    );
    note('crew', present.length);
    note('mean-crew', Math.round(get('pilot-seconds') / Math.max(1, seconds)));
    note('all-flying', Number(present.every(isLive)));
    note('crew-level', Math.min(...readouts.map(({ level }) => level)));
    note('crew-evolutions', Math.min(...readouts.map(evolutionsOf)));
    note('crew-linked', readouts.filter(({ perks }) => perks.some(({ kind }) => kind.id === 'link')).length);
    note('crew-elements', mostApart(pairedElements));
  },
};
