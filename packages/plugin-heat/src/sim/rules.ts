import {
  centroid,
  cos,
  defineStream,
  isLive,
  sin,
  TAU,
  TICKS_PER_SECOND,
  ticksIn,
  type Random,
  type Slice,
} from '@fourship/core/sim';
import { defineBehaviour, paramKind, type Behaviour } from '@fourship/kit/sim';
import { bossPhased, enemyKinds, Hazard, killed, type Field } from '@fourship/plugin-survival/contract';

/** What a level does beyond its handicap. */
export interface HeatRule extends Behaviour {
  /** Called every tick, once the dead have been counted. */
  readonly act: (field: Field) => void;
}

export const chance: Slice<Random> = defineStream('heat.chance');

const share = paramKind(0, 1);
const seconds = paramKind(0.6, 120);
const units = paramKind(10, 1200);
const points = paramKind(0, 1000);
const count = paramKind(1, 200, 'whole');

/** `odds` is for each tick that has a kill, so that a blast which kills fifty leaves no lake. */
const spill: HeatRule = defineBehaviour(
  'heat.spill',
  { odds: share(0.08), radius: units(46), warning: seconds(0.8), duration: seconds(5), damage: points(9) },
  ({ odds, radius, warning, duration, damage }) => ({
    act(field) {
      const kills = field.context.events(killed);
      if (kills.count === 0 || field.context.state(chance).next() >= odds) return;
      const { x, y } = kills.at(0);
      field.endanger({ effect: Hazard.acid, x, y, radius, warning, duration }, damage);
    },
  }),
);

/** Any of the crowd that is on the field, so that a ring suits its sector and its minute. */
function drawKind({ context, enemies }: Field): string | undefined {
  if (enemies.count === 0) return undefined;
  const row = context.content(enemyKinds)[enemies.kind[context.state(chance).below(enemies.count)]];
  return row.phases ? undefined : row.id;
}

const ambush: HeatRule = defineBehaviour('heat.ambush', { count: count(48), radius: units(520) }, (params) => ({
  act(field) {
    if (field.context.events(bossPhased).count === 0) return;
    const live = field.context.pilots.live();
    if (live.length === 0) return;
    const { x, y } = centroid(live);
    for (let at = 0; at < params.count; at++) {
      const kind = drawKind(field);
      const angle = (TAU * at) / params.count;
      if (kind) field.spawn(kind, x + cos(angle) * params.radius, y + sin(angle) * params.radius);
    }
  },
}));

const barrage: HeatRule = defineBehaviour(
  'heat.barrage',
  { every: seconds(7), radius: units(80), warning: seconds(1.1), damage: points(16) },
  ({ every, radius, warning, damage }) => ({
    act(field) {
      const { time, pilots } = field.context;
      if (time % ticksIn(every) !== 0) return;
      const lead = warning * TICKS_PER_SECOND;
      for (const pilot of pilots.present) {
        if (!isLive(pilot) || field.ships[pilot.slot].dashLeft > 0) continue;
        const x = pilot.x + (pilot.x - pilot.prevX) * lead;
        const y = pilot.y + (pilot.y - pilot.prevY) * lead;
        field.endanger({ effect: Hazard.strike, x, y, radius, warning }, damage);
      }
    },
  }),
);

/** A sixtieth of the horde each tick, so all of it once a second. */
const regrow: HeatRule = defineBehaviour('heat.regrow', { perSecond: share(0.05) }, ({ perSecond }) => ({
  act(field) {
    for (let enemy = field.context.time % TICKS_PER_SECOND; enemy < field.enemies.count; enemy += TICKS_PER_SECOND)
      field.mend(enemy, perSecond);
  },
}));

/** What a row's `rule` may name. */
export const RULES: readonly HeatRule[] = [spill, ambush, barrage, regrow];
