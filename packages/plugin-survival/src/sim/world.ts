import {
  defineService,
  type EventType,
  type Pilot,
  type Random,
  type Service,
  type TickContext,
} from '@fourship/core/sim';
import type { Arena, Ways } from '@fourship/kit/sim';
import type * as contract from '../contract/index.ts';
import type { Catalogue } from './catalogue.ts';
import type { Mechanics } from './content/mechanics.ts';
import type { Grid } from './horde/grid.ts';
import type { PerkFamily } from './perks/families.ts';
import type { OfferMemo, Outfit, Pressure } from './scratch.ts';
import type { Gear, Hand, Progress } from './state.ts';
import type { Odds } from './waves/odds.ts';
import type { WavePlan } from './waves/wave-plan.ts';

type StateOf<S> = S extends { createStore(run: never): { value: infer T } } ? T : never;

/** All of survival in one run, looked up once: its state, its content and its scratch. */
export interface World {
  readonly context: TickContext;
  readonly tuned: TickContext['tuned'];
  readonly rules: contract.Rules;
  readonly arena: Arena;
  readonly mechanics: Mechanics;
  readonly catalogue: Catalogue;
  readonly families: readonly PerkFamily[];
  readonly plan: WavePlan;
  /** By the size of the crew, less one. */
  readonly odds: readonly Odds[];
  readonly field: contract.Field;

  readonly enemies: contract.Enemies;
  readonly shots: contract.Shots;
  readonly bosses: StateOf<typeof contract.bosses>;
  readonly hostileShots: StateOf<typeof contract.hostileShots>;
  readonly hazards: StateOf<typeof contract.hazards>;
  readonly gems: StateOf<typeof contract.gems>;
  readonly drops: StateOf<typeof contract.drops>;
  readonly decoys: StateOf<typeof contract.decoys>;
  readonly ships: readonly contract.Ship[];
  readonly bays: readonly contract.DroneBay[];
  readonly builds: readonly Gear[];
  readonly hands: readonly Hand[];
  readonly progress: Progress;
  readonly waveChance: Random;
  readonly cardChance: Random;
  readonly fightChance: Random;

  // Scratch. Each is either rebuilt within the tick or checked against the state, so none needs a snapshot.
  readonly grid: Grid;
  /** The horde's columns that count down to 0, four rows to a word. */
  readonly countdowns: readonly Int32Array[];
  /** The horde's, to the live pilots. */
  readonly ways: Ways;
  readonly pressure: Pressure;
  readonly outfits: (Outfit | undefined)[];
  readonly offers: (OfferMemo | undefined)[];
}

/** Survival's own way in. Other plugins have `field`. */
export const thisWorld: Service<World> = defineService('survival.world');

/** An id for a new row of any table. They stay small integers, which engines do not box, and are never 0. */
export function nextId({ progress }: World): number {
  return (progress.lastId = (progress.lastId % 0x3fffffff) + 1);
}

/** Logs an event about a pilot, at their ship, for the caller to fill in further. */
export function logFor<E extends Record<'x' | 'y' | 'pilot', number>>(
  world: World,
  type: EventType<E>,
  pilot: Pilot,
): E {
  const event = world.context.events(type).add();
  event.x = pilot.x;
  event.y = pilot.y;
  event.pilot = pilot.slot;
  return event;
}
