import { TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { Act, beginCharge, Mode, runCharge } from '../../../contract/index.ts';
import { chargeParams, release, type EnemyKit } from '../enemies/manoeuvres.ts';
import { count, extra, ticks, units } from '../param-kinds.ts';
import { closeIn, PURSUIT, spitRing } from './volleys.ts';

// The lists are by phase.
const PARAMS = {
  ...PURSUIT,
  ...chargeParams(560, 0.95, 0.9),
  ringShots: count([12, 16, 20]),
  ringTicks: ticks([100, 85, 70]),
  ringSpeed: units(170),
  ringsBeforeCharge: extra(3),
  chargeRingSpeed: units(230),
  escorts: extra(8),
};

/** Rings of shots, then a charge. From its second phase it calls escorts, and in its last a charge ends in a ring. */
export const warden: EnemyKit = {
  rows: [
    {
      id: 'warden',
      name: msg('The Warden'),
      description: msg('Fires rings of shots, then charges.'),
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
    defineBehaviour('warden', PARAMS, (params) => ({
      steer(field, actor) {
        const phase = Math.min(actor.phase, 2);
        const shots = params.ringShots[phase];
        if (actor.mode !== Mode.roaming) {
          if (phase === 2 && actor.mode === Mode.recovering && actor.timer === 0)
            spitRing(field, actor, shots, 0, params.chargeRingSpeed);
          runCharge(field, actor, params);
          return;
        }
        const period = params.ringTicks[phase];
        if (!closeIn(actor, params) || actor.timer % period !== period - 1) return;
        const ring = Math.floor(actor.timer / period);
        if (ring < params.ringsBeforeCharge) {
          // Each ring fills the gaps of the one before.
          spitRing(field, actor, shots, (ring * TAU) / shots / 2, params.ringSpeed);
          return;
        }
        beginCharge(field, actor, params);
        if (phase === 0) return;
        release(field, actor.row, actor.kind, params.escorts);
        field.announce(actor, Act.hatch);
      },
    })),
  ],
};
