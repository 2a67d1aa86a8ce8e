import { clamp, createRandom, DT, hypot, lerp, NEUTRAL_INPUT, ticksIn, toAxis } from '@fourship/core/sim';
import type { Autopilot, Input, Point, TickContext } from '@fourship/core/sim';
import { SMASH } from './move-mallets.ts';
import { puck, type Puck } from './state.ts';
import { across, along, HALF, isOpen, quarterOf, SIDES, spot } from './table.ts';
import { rules } from './tunables.ts';

/** By level: how hard a bot pushes its stick, how well it foresees a shot, and its chance of a smash in each tick. */
const REGULAR = { tilt: 0.85, foresight: 0.62, temper: 0.25 };
const SKILLS = new Map<unknown, typeof REGULAR>([
  ['rookie', { tilt: 0.6, foresight: 0.3, temper: 0.02 }],
  ['pro', { tilt: 1, foresight: 0.85, temper: 0.6 }],
]);
/** A puck that is faster than this is blocked, and not chased. */
const CHASED = 480;

/** A keeper who sees the puck a moment late, as a person does, and so can be wrong-footed or beaten for pace. */
export function createBot(context: TickContext, slot: number): Autopilot {
  const [side, mallet] = [SIDES[slot], context.pilots.slots[slot]];
  const random = createRandom(context.setup.seed, `puck.bot.${slot}`);
  const { tilt, foresight, temper } = SKILLS.get(context.setup.options.bots) ?? REGULAR;
  const sightings: Puck[] = [];
  let aim: Point = { x: 0, y: 0 };

  function steer(to: Point, buttons = 0): Input {
    const [x, y] = [to.x - mallet.x, to.y - mallet.y];
    const reach = Math.max(45, hypot(x, y)) / tilt;
    return { ...NEUTRAL_INPUT, moveX: toAxis(x / reach), moveY: toAxis(y / reach), buttons };
  }

  /** Stands between the puck and the goal, and picks the next shot. */
  function defend(disc: Point): Input {
    const rivals = SIDES.filter((_, other) => other !== slot && isOpen(context, other));
    aim = spot(
      random.pick(rivals.length > 0 ? rivals : SIDES),
      HALF,
      random.pick([-0.3, 0.3]) * context.tuned(rules.goal),
    );
    const share = 110 / Math.max(110, HALF - along(side, disc));
    return steer(spot(side, HALF - 75, clamp(across(side, disc) * share, -110, 110)));
  }

  /** Gets behind the puck, then drives through it. */
  function attack(disc: Point): Input {
    const far = hypot(aim.x - disc.x, aim.y - disc.y) || 1;
    const shot = { x: (aim.x - disc.x) / far, y: (aim.y - disc.y) / far };
    const gap = { x: disc.x - mallet.x, y: disc.y - mallet.y };
    const distance = hypot(gap.x, gap.y);
    const isLinedUp = along(shot, gap) > distance * 0.95;
    if (isLinedUp) return steer(disc, distance < 120 && random.next() < temper ? SMASH : 0);
    return steer({ x: disc.x - shot.x * 70, y: disc.y - shot.y * 70 });
  }

  function fly(): Input {
    sightings.push({ ...context.state(puck) });
    sightings.splice(0, sightings.length - ticksIn(context.tuned(rules.reaction)) - 1);
    const [{ x, y, vx, vy, serving }] = sightings;
    const lead = serving > 0 ? 0 : (sightings.length + 3) * DT;
    const guess = { x: x + vx * lead, y: y + vy * lead };
    const isChance = serving === 0 && quarterOf(guess) === slot && hypot(vx, vy) < CHASED;
    if (isChance && along(side, guess) < along(side, mallet) + 10) return attack(guess);
    return defend({ x: lerp(x, guess.x, foresight), y: lerp(y, guess.y, foresight) });
  }

  return { fly, choose: () => undefined };
}
