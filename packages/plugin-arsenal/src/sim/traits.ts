import { atan2, DT, hypot, TAU, type Pilot } from '@fourship/core/sim';
import { defineBehaviour, eventOf, isSteering } from '@fourship/kit/sim';
import {
  drops,
  ELEMENTS,
  fired,
  gems,
  hurt,
  warped,
  type Field,
  type HullTrait,
} from '@fourship/plugin-survival/contract';
import { logSweep } from './events.ts';
import { points, radians, share, ticks, units } from './param-kinds.ts';
import { cutArc } from './reach.ts';
import { traitStates } from './trait-state.ts';

/** The course holds while the heading's cosine to it is at least `straightness`. Damage gains `growth` with each level. */
const PROW = {
  runUpTicks: ticks(30),
  pulseTicks: ticks(10),
  straightness: share(0.8),
  damage: points(7),
  growth: share(0.2),
  radius: units(70),
  span: radians(2.4),
  push: units(34),
};

/** The share of the way that the course follows the heading in a tick, so that a wide turn keeps the prow up. */
const COURSE_EASE = 0.06;

const prow: HullTrait = defineBehaviour('prow', PROW, (params) => ({
  act(field, pilot, source) {
    const { slot, x, y } = pilot;
    const state = field.context.state(traitStates)[slot];
    const { headingX, headingY, level } = field.ships[slot];
    const holds =
      isSteering(field.context, pilot.slot) &&
      headingX * state.courseX + headingY * state.courseY >= params.straightness;
    const ease = holds ? COURSE_EASE : 1;
    state.courseX += (headingX - state.courseX) * ease;
    state.courseY += (headingY - state.courseY) * ease;
    state.straightTicks = holds ? state.straightTicks + 1 : 0;
    if (state.straightTicks < params.runUpTicks || state.straightTicks % params.pulseTicks !== 0) return;
    const sweep = { pilot: slot, x, y, radius: params.radius, angle: atan2(headingY, headingX), span: params.span };
    const damage = params.damage * (1 + params.growth * (level - 1)) * (1 + field.stats(slot).damage);
    logSweep(field, sweep);
    cutArc(field, source, sweep, damage, params.push);
  },
}));

const tailGun: HullTrait = {
  id: 'tail-gun',
  act(field, pilot) {
    const log = field.context.events(fired);
    const { aimX, aimY } = field.ships[pilot.slot];
    for (let at = 0; at < log.count; at++) {
      const { pilot: slot, weapon } = log.at(at);
      if (slot === pilot.slot && weapon === field.readout(slot).weapons[0].weapon)
        field.fireGun(pilot, pilot.x, pilot.y, atan2(aimY, aimX) + TAU / 2);
    }
  },
};

/** A field round a ship acts this often, and what it leaves lasts until the next time. */
const AURA_TICKS = 12;

const digIn: HullTrait = defineBehaviour('dig-in', { settleTicks: ticks(24), radius: units(190) }, (params) => ({
  act(field, pilot) {
    const state = field.context.state(traitStates)[pilot.slot];
    const ship = field.ships[pilot.slot];
    state.stillTicks = isSteering(field.context, pilot.slot) || ship.dashLeft > 0 ? 0 : state.stillTicks + 1;
    state.aura = state.stillTicks < params.settleTicks ? 0 : params.radius;
    state.element = 0;
    if (state.stillTicks < params.settleTicks) return;
    if (ship.reloadLeft > 0) ship.reloadLeft = 1;
    else ship.ammo = Math.max(1, ship.ammo);
    if (state.stillTicks % AURA_TICKS !== 0) return;
    const { rows, count } = field.within(pilot.x, pilot.y, params.radius);
    for (let at = 0; at < count; at++) field.chill(rows[at], 2 * AURA_TICKS * DT);
  },
}));

function haulGems({ context }: Field, pilot: Pilot, reach: number): void {
  const { x, y, pulled, count } = context.state(gems);
  for (let gem = 0; gem < count; gem++) if (hypot(x[gem] - pilot.x, y[gem] - pilot.y) < reach) pulled[gem] = 1;
}

const SALVAGE = { reach: units(700), speed: units(150), haul: units(420) };

const salvage: HullTrait = defineBehaviour('salvage', SALVAGE, ({ reach, speed, haul }) => ({
  act(field, pilot) {
    if (eventOf(field.context, warped, pilot.slot)) haulGems(field, pilot, haul);
    const { x, y, count } = field.context.state(drops);
    for (let drop = 0; drop < count; drop++) {
      const distance = hypot(pilot.x - x[drop], pilot.y - y[drop]);
      // Only what is in sight, so that none is left inside a solid.
      if (distance > reach || field.arena.reach(x[drop], y[drop], pilot.x, pilot.y) < 1) continue;
      const part = Math.min(1, (speed * DT) / Math.max(1, distance));
      x[drop] += (pilot.x - x[drop]) * part;
      y[drop] += (pilot.y - y[drop]) * part;
    }
  },
}));

const undoHit: HullTrait = defineBehaviour('undo-hit', { windowTicks: ticks(75), undone: share(0.7) }, (params) => ({
  act(field, pilot) {
    const { time } = field.context;
    const state = field.context.state(traitStates)[pilot.slot];
    if (time <= state.undoUntil && eventOf(field.context, warped, pilot.slot)) {
      field.heal(pilot, state.wound * params.undone);
      logSweep(field, { pilot: pilot.slot, x: pilot.x, y: pilot.y, radius: 60, angle: 0, span: TAU });
      state.wound = state.undoUntil = 0;
    }
    const hit = eventOf(field.context, hurt, pilot.slot);
    if (!hit) return;
    state.wound = hit.damage;
    state.undoUntil = time + params.windowTicks;
  },
}));

/** An enemy's `markLeft` is one byte. */
const COAT_TICKS = 120;

const prime: HullTrait = defineBehaviour('prime', { radius: units(200), turnTicks: ticks(240) }, (params) => ({
  act(field, { slot, x, y }) {
    const { time } = field.context;
    const state = field.context.state(traitStates)[slot];
    state.aura = params.radius;
    state.element = 1 + (Math.floor(time / params.turnTicks) % (ELEMENTS.length - 1));
    if (time % AURA_TICKS !== 0) return;
    const { mark, markLeft } = field.enemies;
    const { rows, count } = field.within(x, y, params.radius);
    for (let at = 0; at < count; at++) {
      // One that has just reacted carries no element for a moment, and must be left so.
      if (markLeft[rows[at]] > 0 && (mark[rows[at]] & 7) === 0) continue;
      mark[rows[at]] = state.element | (slot << 3);
      markLeft[rows[at]] = COAT_TICKS;
    }
  },
}));

export const TRAITS: readonly HullTrait[] = [prow, tailGun, digIn, salvage, undoHit, prime];
