import { hypot, type TickContext } from '@fourship/core/sim';
import { defineChanges } from '@fourship/kit/sim';
import {
  Button,
  decoyDropped,
  Drop,
  dropTaken,
  gems,
  killed,
  picked,
  warped,
  type Field,
} from '@fourship/plugin-survival/contract';
import type { Progress } from './progress.ts';
import { hunter, keepComing, placeNear, target } from './targets.ts';

/** What a lesson is about. */
export type LessonId = 'move' | 'aim' | 'warp' | 'decoy' | 'cards' | 'drops' | 'revive';

/** One thing to learn. */
export interface Lesson {
  readonly id: LessonId;
  /** How many times it must be done. */
  readonly goal: number;
  /** Seconds to watch the result before the next lesson. */
  readonly rest: number;
  /** Seconds after which it counts as done. It waits for ever when left out. */
  readonly patience?: number;
  readonly begin?: (arena: Field, progress: Progress) => void;
  /** Runs every tick, and returns how many times the pilot has just done it. */
  readonly watch: (arena: Field, progress: Progress) => number;
}

/** How near to a beacon counts as there. */
export const BEACON_RADIUS = 56;

/** Each beacon's bearing from the pilot, in turns. They lie to the sides, where every screen has room. */
const BEACON_BEARINGS = [0.97, 0.45, 0.58];
const GEM_COUNT = 6;
const DROPS = [Drop.repair, Drop.bomb];

function moveBeacon(arena: Field, progress: Progress, index: number): void {
  const { x, y } = placeNear(arena, 240, BEACON_BEARINGS[index % BEACON_BEARINGS.length]);
  progress.beaconX = x;
  progress.beaconY = y;
}

/** The tutorial, in order. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'move',
    goal: BEACON_BEARINGS.length,
    rest: 1.5,
    begin: (arena, progress) => moveBeacon(arena, progress, 0),
    watch(arena, progress) {
      const { x, y } = arena.context.pilots.present[0];
      if (hypot(x - progress.beaconX, y - progress.beaconY) > BEACON_RADIUS) return 0;
      moveBeacon(arena, progress, progress.done + 1);
      return 1;
    },
  },
  {
    id: 'aim',
    goal: 4,
    rest: 3,
    // Somebody with only a keyboard cannot aim, and does not need to.
    patience: 25,
    watch(arena) {
      keepComing(arena, target, 4);
      const { input, pilots, events } = arena.context;
      return input(pilots.present[0].slot).buttons & Button.autoAim ? 0 : events(killed).count;
    },
  },
  {
    id: 'warp',
    goal: 1,
    rest: 2.5,
    watch(arena) {
      keepComing(arena, hunter, 6);
      return arena.context.events(warped).count;
    },
  },
  {
    id: 'decoy',
    goal: 1,
    rest: 4,
    watch(arena) {
      keepComing(arena, hunter, 8);
      return arena.context.events(decoyDropped).count;
    },
  },
  {
    id: 'cards',
    goal: 1,
    rest: 4,
    begin(arena) {
      for (let row = 0; row < arena.enemies.count; row++) arena.dismiss(row);
      // Half of them make a level, so nobody hunts for the last one.
      const value = Math.ceil(arena.readout(arena.context.pilots.present[0].slot).xpNeeded / (GEM_COUNT / 2));
      for (let gem = 0; gem < GEM_COUNT; gem++) {
        const { x, y } = placeNear(arena, 230, (gem - GEM_COUNT / 2) / 24);
        arena.dropGem(x, y, value);
      }
    },
    watch(arena) {
      const { pilots, state, events } = arena.context;
      const [pilot] = pilots.present;
      const { level, xpNeeded } = arena.readout(pilot.slot);
      // The live tunables may have made gems worth too little.
      if (level === 1 && state(gems).count === 0) arena.grantXp(pilot, xpNeeded);
      return events(picked).count;
    },
  },
  {
    id: 'drops',
    goal: DROPS.length,
    rest: 3,
    begin(arena) {
      DROPS.forEach((kind, at) => {
        const { x, y } = placeNear(arena, -160 - at * 120, 0);
        arena.leaveDrop(kind, x, y, arena.context.pilots.present[0]);
      });
    },
    watch(arena) {
      keepComing(arena, hunter, 4);
      return arena.context.events(dropTaken).count;
    },
  },
  {
    id: 'revive',
    goal: 1,
    rest: 3,
    // The wingman joins by a command from the coach, which a driver may not be able to send.
    patience: 45,
    begin(arena) {
      for (let row = 0; row < arena.enemies.count; row++) arena.dismiss(row);
    },
    watch: (arena) => arena.context.pilots.live().length - 1,
  },
];

const changes = defineChanges('hangar', { teachesDropsAndReviving: 2 });

/** The lessons of one run. */
export function lessonsOf(context: TickContext): readonly Lesson[] {
  return changes.teachesDropsAndReviving(context) ? LESSONS : LESSONS.slice(0, -2);
}
