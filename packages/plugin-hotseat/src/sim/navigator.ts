import { autopilot, createRandom, TICKS_PER_SECOND, type Frame, type Point, type Run } from '@fourship/core/sim';
import { Button } from '@fourship/plugin-survival/contract';
import { briefing } from './briefing.ts';
import { distance, gapTo } from './geometry.ts';
import { chooseGoal, type Habits } from './goals.ts';
import { ambushesKnownTo } from './knowledge.ts';
import { sortieState } from './state.ts';

const REPLAN_TICKS = 6;
const BERTH = 230;

/** Swings wide of a known ambush that lies between the pilot and the goal. */
function skirt(pilot: Point, goal: Point, traps: readonly Point[]): Point {
  const trap = traps.find((at) => distance(pilot, at) < BERTH * 1.3 && distance(at, goal) < distance(pilot, goal));
  if (!trap) return goal;
  const [dx, dy] = [trap.x - pilot.x, trap.y - pilot.y];
  const side = Math.sign(dx * (goal.y - pilot.y) - dy * (goal.x - pilot.x)) || 1;
  const scale = (side * BERTH) / Math.max(1, distance(pilot, trap));
  return { x: trap.x - dy * scale, y: trap.y + dx * scale };
}

/** Makes each next frame of a sortie flown by a bot, which knows only what its seat has seen. */
export function sortieFrames(run: Run): () => Frame {
  const { seat, sector } = run.get(briefing);
  const random = createRandom(run.setup.seed, `hotseat.navigator.${seat}`);
  const bot = run.get(autopilot)(0);
  const habits: Habits = {
    nerve: random.between(90, 220),
    tastes: sector.sites.map(() => random.between(0.6, 1.4)),
    visited: new Set(),
  };
  const lurkFrom = random.between(0.1, 0.6);
  const pilot = run.pilots.slots[0];
  let goal: Point | undefined;
  return () => {
    const { deadline, hiddenAt, cargo } = run.state(sortieState);
    if (!goal || run.time % REPLAN_TICKS === 0) {
      const traps = cargo > 0 ? ambushesKnownTo(run).filter(({ owner }) => owner !== seat) : [];
      goal = skirt(pilot, chooseGoal(run, habits, traps), traps);
    }
    // Rivals come laden to wrecks, so that is where an ambush pays.
    const goodSpot = gapTo(pilot, sector.wrecks) < 160;
    const lurks =
      hiddenAt < 0 && ((run.time > lurkFrom * deadline && goodSpot) || deadline - run.time < TICKS_PER_SECOND);
    const pick = bot.choose();
    const input = bot.fly(goal);
    const buttons = lurks ? input.buttons | Button.interact : input.buttons & ~Button.interact;
    return { inputs: [{ ...input, buttons }], commands: pick ? [pick] : [] };
  };
}
