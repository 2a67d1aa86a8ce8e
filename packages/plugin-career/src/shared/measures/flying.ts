import { hypot, isLive, type EventType, type Point } from '@fourship/core/sim';
import { isSteering } from '@fourship/kit/sim';
import { Button, decoyDropped, Drop, dropTaken, enemies, gemsTaken, warped } from '@fourship/plugin-survival/contract';
import type { Measure, Tally } from '../../contract/index.ts';
import { forOwn, ownPilots, ownReadouts, raise } from './watching.ts';

const UNITS_PER_KILOMETRE = 1000;
const CROWD = { radius: 140, size: 10 };
const DECOY_REACH = 480;
const BRINK = 0.25;
/** Changing direction on a keyboard is no rest. */
const REST_TICKS = 30;

const DROP_NAMES = Object.fromEntries(Object.entries(Drop).map(([name, kind]) => [kind, `drop:${name}`]));

/** The sectors' own event, known by its key alone, since they may not be in the build. */
const ROCK_BROKE = 'sectors.rock-broke';

function enemiesNear({ run }: Tally, { x, y }: Point, radius: number): number {
  const horde = run.state(enemies);
  let near = 0;
  for (let row = 0; row < horde.count; row++) if (hypot(horde.x[row] - x, horde.y[row] - y) <= radius) near++;
  return near;
}

/** The warp and the decoy. */
export const tricks: Measure = {
  count(tally) {
    forOwn(tally, warped, (from) => {
      tally.add('warps');
      if (enemiesNear(tally, from, CROWD.radius) >= CROWD.size) tally.add('escapes');
    });
    forOwn(tally, decoyDropped, (at) => {
      tally.add('decoys');
      raise(tally, 'lured', enemiesNear(tally, at, DECOY_REACH));
    });
  },
};

/** How this screen's pilots steer and aim. */
export const handling: Measure = {
  count({ run, slots, add, get, set }) {
    let steering = false;
    for (const slot of slots) {
      const pilot = run.pilots.slots[slot];
      if (!isLive(pilot)) continue;
      add('kilometres', hypot(pilot.x - pilot.prevX, pilot.y - pilot.prevY) / UNITS_PER_KILOMETRE);
      steering ||= isSteering(run, slot);
    }
    set('resting', steering ? 0 : get('resting') + 1);
    if (get('resting') > REST_TICKS) set('moving', 0);
  },
  each(tally) {
    const { run, add } = tally;
    add('moving');
    const aims = (slot: number): boolean => {
      const { buttons, aimX, aimY } = run.input(slot);
      return !(buttons & Button.autoAim) && (aimX !== 0 || aimY !== 0);
    };
    if (ownPilots(tally).some((pilot) => isLive(pilot) && aims(pilot.slot))) add('aiming');
  },
};

/** Gems, drops and broken rocks. */
export const loot: Measure = {
  count(tally) {
    const { run, add } = tally;
    forOwn(tally, gemsTaken, ({ value }) => add('gems', value));
    forOwn(tally, dropTaken, ({ drop }) => {
      add('drops');
      add(DROP_NAMES[drop]);
    });
    const type = run.eventTypes.find(({ key }) => key === ROCK_BROKE) as EventType<{ gone: number }> | undefined;
    const rocks = type && run.events(type);
    for (let at = 0; rocks && at < rocks.count; at++) add('rocks', rocks.at(at).gone);
  },
};

const isOnTheBrink = ({ hp, maxHp }: { hp: number; maxHp: number }): boolean => hp > 0 && hp < maxHp * BRINK;

/** Close calls. */
export const health: Measure = {
  each(tally) {
    const { slots, add, get, set } = tally;
    const readouts = ownReadouts(tally);
    if (readouts.some(isOnTheBrink)) add('brink');
    readouts.forEach((readout, at) => {
      const [wasLow, isWhole] = [`was-low:${slots[at]}`, readout.hp >= readout.maxHp];
      if (isWhole && get(wasLow)) add('comebacks');
      if (isWhole || readout.hp === 0 || isOnTheBrink(readout)) set(wasLow, Number(isOnTheBrink(readout)));
    });
  },
  read: (tally) => tally.note('on-the-brink', Number(ownReadouts(tally).some(isOnTheBrink))),
};
