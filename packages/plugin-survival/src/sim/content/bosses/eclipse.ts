import { cos, sin, TAU, ticksIn } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import {
  angleToTarget,
  halt,
  Hazard,
  Mode,
  standOff,
  windUp,
  type Actor,
  type Field,
} from '../../../contract/index.ts';
import { type EnemyKit } from '../enemies/manoeuvres.ts';
import { count, radians, seconds, ticks, times, units, warning } from '../param-kinds.ts';
import { closeIn, PURSUIT, spitRing } from './volleys.ts';

// The lists are by phase.
const PARAMS = {
  ...PURSUIT,
  standOff: units(240),
  spiralArms: count([3, 4, 5]),
  spiralTurn: radians([0.022, -0.022, 0.022]),
  spiralSeconds: seconds(5),
  shotTicks: ticks(14),
  shotSpeed: units(175),
  lasers: count([4, 6, 8]),
  laserReach: units(1100),
  laserRadius: units(22),
  laserWarning: warning(1),
  laserPower: times(2.2),
  laserSeconds: seconds(2.2),
  meteorTicks: ticks(120),
  meteorRadius: units(95),
  meteorWarning: warning(1),
  meteorPower: times(2),
};

type Params = ParamsOf<typeof PARAMS>;

/** A star of lasers, one of them through the target. From the second phase another follows, in the gaps. */
function markLasers(field: Field, actor: Actor, phase: number, params: Params): void {
  const { x, y } = actor;
  const { laserReach, laserRadius: radius, laserWarning, laserPower: power } = params;
  const lasers = params.lasers[phase];
  for (let line = 0; line < lasers * 2; line += phase === 0 ? 2 : 1) {
    const angle = angleToTarget(actor) + (line * TAU) / lasers / 2;
    const lane = { x, y, x2: x + cos(angle) * laserReach, y2: y + sin(angle) * laserReach, radius };
    field.threaten(actor, { effect: Hazard.strike, ...lane, warning: laserWarning * (1 + (line % 2)), power });
  }
}

function markMeteors(field: Field, actor: Actor, { meteorRadius, meteorWarning, meteorPower: power }: Params): void {
  for (const { x, y } of field.context.pilots.live()) {
    field.threaten(actor, { effect: Hazard.strike, x, y, radius: meteorRadius, warning: meteorWarning, power });
  }
}

/** Spirals of shots, then lasers. In its last phase meteors also fall on every pilot. */
export const eclipse: EnemyKit = {
  rows: [
    {
      id: 'eclipse',
      name: msg('The Eclipse'),
      description: msg('Pours out spirals of shots, and cuts the field with lasers.'),
      behaviour: 'eclipse',
      hp: 2700,
      speed: 90,
      radius: 72,
      damage: 11,
      xp: 1000,
      phases: 3,
    },
  ],
  behaviours: [
    defineBehaviour('eclipse', PARAMS, (params) => ({
      steer(field, actor) {
        const phase = Math.min(actor.phase, 2);
        if (actor.mode === Mode.windingUp) {
          halt(actor);
          if (actor.timer >= ticksIn(params.laserSeconds)) actor.mode = Mode.roaming;
          return;
        }
        standOff(actor, params.standOff);
        if (!closeIn(actor, params)) return;
        if (actor.timer >= ticksIn(params.spiralSeconds)) {
          markLasers(field, actor, phase, params);
          windUp(field, actor);
        } else if (actor.timer % params.shotTicks === 0) {
          spitRing(field, actor, params.spiralArms[phase], actor.timer * params.spiralTurn[phase], params.shotSpeed);
        }
        const { meteorTicks } = params;
        if (phase === 2 && actor.timer % meteorTicks === meteorTicks >> 1) markMeteors(field, actor, params);
      },
    })),
  ],
};
