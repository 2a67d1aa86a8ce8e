import { TAU } from '@fourship/core/sim';
import { Act, Mode } from '../../../contract/index.ts';
import { beginCharge, release, runCharge, type Charge, type EnemyKit } from '../enemies/manoeuvres.ts';
import { closeIn, spitRing } from './volleys.ts';

const CHARGE: Charge = { length: 560, warning: 0.95, duration: 0.9 };

/** By phase. */
const RING_SHOTS = [12, 16, 20];
const TICKS_BETWEEN_RINGS = [100, 85, 70];

const RINGS_BEFORE_A_CHARGE = 3;

/** Rings of shots, then a charge. From its second phase it calls escorts, and in its last a charge ends in a ring. */
export const warden: EnemyKit = {
  rows: [
    {
      id: 'warden',
      name: 'The Warden',
      description: 'Fires rings of shots, then charges.',
      behaviour: 'warden',
      hp: 1500,
      speed: 84,
      radius: 52,
      damage: 12,
      xp: 150,
      spawns: 'dart',
      phases: 3,
    },
  ],
  behaviours: [
    {
      id: 'warden',
      steer(field, actor) {
        const phase = Math.min(actor.phase, 2);
        if (actor.mode !== Mode.roaming) {
          if (phase === 2 && actor.mode === Mode.recovering && actor.timer === 0)
            spitRing(field, actor, RING_SHOTS[2], 0, 230);
          runCharge(field, actor, CHARGE);
          return;
        }
        const period = TICKS_BETWEEN_RINGS[phase];
        if (!closeIn(actor) || actor.timer % period !== period - 1) return;
        const ring = Math.floor(actor.timer / period);
        if (ring < RINGS_BEFORE_A_CHARGE) {
          // Each ring fills the gaps of the one before.
          spitRing(field, actor, RING_SHOTS[phase], (ring * TAU) / RING_SHOTS[phase] / 2, 170);
          return;
        }
        beginCharge(field, actor, CHARGE);
        if (phase === 0) return;
        release(field, actor.row, actor.kind, 8);
        field.announce(actor, Act.hatch);
      },
    },
  ],
};
