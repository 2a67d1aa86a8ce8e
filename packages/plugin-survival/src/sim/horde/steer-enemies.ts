import { DT } from '@fourship/core/sim';
import { FROZEN_ABOVE, Mode, type Actor } from '../../contract/index.ts';
import { changes } from '../changes.ts';
import { headingOf } from '../headings.ts';
import { PilotTuning } from '../pilots/tuning.ts';
import { pressureOf } from '../waves/pressure.ts';
import type { World } from '../world.ts';
import { bendSteps } from './bend-steps.ts';
import { courses, findCourses, followDecoys, listTargets } from './find-courses.ts';
import { isCommitted } from './handle-enemy.ts';
import { EnemyTuning } from './tuning.ts';
import { coast, countDown, due, listDue, SHOVE_PARTS, STEP_PARTS, TURNS } from './turns.ts';

/** Among solids, a kind that moves farther than this in a tick steers on every one, or it might coast through a wall. */
const LONGEST_STEP = 4;

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Scratch, filled before each use: the enemy whose turn it is. */
const actor: Required<Writable<Actor>> = {
  row: 0,
  id: 0,
  kind: { id: '', name: '', description: '', behaviour: '', hp: 1, speed: 0, radius: 0, damage: 0, xp: 0 },
  x: 0,
  y: 0,
  toX: 0,
  toY: 0,
  distance: 0,
  timer: 0,
  span: 1,
  phase: 0,
  mode: 0,
  moveX: 0,
  moveY: 0,
  heading: 0,
  keepsHeading: false,
};

/** Scratch: what is the same for the whole horde this tick. `fastest` is the most speed that coasts, and `reach` a decoy's, squared. */
const shared = {
  inTurns: false,
  hunts: false,
  fastest: 0,
  pace: 0,
  chilledPace: 0,
  reach: 0,
  right: 0,
  bottom: 0,
  turn: 0,
};

function phaseOf({ bosses }: World, id: number): number {
  for (let boss = 0; boss < bosses.count; boss++) if (bosses.id[boss] === id) return bosses.phase[boss];
  return 0;
}

/** Gives the actor, whose target and span are already set, to its behaviour. */
function act(world: World, row: number): void {
  const { enemies, catalogue } = world;
  const kind = enemies.kind[row];
  const mode = enemies.mode[row];
  actor.row = row;
  actor.id = enemies.id[row] | 0;
  actor.kind = catalogue.enemies.rows[kind];
  actor.x = enemies.x[row];
  actor.y = enemies.y[row];
  actor.timer = enemies.timer[row];
  actor.phase = catalogue.isBoss[kind] ? phaseOf(world, actor.id) : 0;
  actor.mode = mode;
  actor.heading = enemies.heading[row];
  actor.keepsHeading = false;
  catalogue.enemyBehaviours[kind].steer?.(world.field, actor);
  if (mode === Mode.attacking) {
    // A charge runs the lane that it marked, however fast the horde is.
    actor.moveX /= world.pressure.speed;
    actor.moveY /= world.pressure.speed;
  }
  if (actor.mode !== mode) actor.span = 1;
  enemies.timer[row] = actor.mode === mode ? actor.timer + actor.span : 0;
  enemies.mode[row] = actor.mode;
  enemies.heading[row] = actor.heading;
}

/** How the clocks of the first revision run down: each just before its enemy acts. */
function countRowDown({ enemies: { flash, markLeft, chill } }: World, row: number): void {
  if (flash[row] > 0) flash[row]--;
  if (markLeft[row] > 0) markLeft[row]--;
  if (chill[row] > 0) chill[row]--;
}

/** Steers those that are `due`. This loop is much of a large horde's tick, so it is written flat. */
function steer(world: World, listed: number): void {
  const { enemies, decoys } = world;
  const { id, x, y, hp, kind, mode, heading, chill, shoveX, shoveY, stepX, stepY, wait } = enemies;
  const { speeds, isBoss, onlyChases, coasts } = world.catalogue;
  const { inTurns, fastest, hunts, pace, chilledPace, right, bottom, turn } = shared;
  const { fromX, fromY, toX, toY, distance } = courses;
  for (let at = 0; at < listed; at++) {
    const row = due[at];
    const cold = chill[row];
    const type = kind[row];
    const was = mode[row];
    if (!inTurns) countRowDown(world, row);
    const mayCoast = inTurns && coasts[type] === 1 && was === Mode.roaming && speeds[type] <= fastest;
    // Turns go by id, so that each tick has its share of the horde.
    let span = mayCoast ? TURNS - ((id[row] + turn) & (TURNS - 1)) : 1;
    let moveX = 0;
    let moveY = 0;
    if (hunts && cold <= FROZEN_ABOVE && hp[row] > 0) {
      // An earlier enemy's behaviour may have moved this one.
      if (x[row] !== fromX[at] || y[row] !== fromY[at]) findCourses(world, at, at + 1);
      if (decoys.count > 0 && !isBoss[type]) followDecoys(world, at, shared);
      moveX = toX[at];
      moveY = toY[at];
      // It faces its way on one tick in four.
      let turns = span > 1 || (row & 3) === turn;
      if (!onlyChases[type]) {
        actor.toX = actor.moveX = moveX;
        actor.toY = actor.moveY = moveY;
        actor.distance = distance[at];
        actor.span = span;
        act(world, row);
        span = actor.span;
        moveX = actor.moveX;
        moveY = actor.moveY;
        if (actor.keepsHeading || (moveX === 0 && moveY === 0)) turns = false;
      }
      if (turns) heading[row] = headingOf((moveX * 1024) | 0, (moveY * 1024) | 0);
      const speed = speeds[type] * (cold > 0 ? chilledPace : pace);
      moveX *= speed;
      moveY *= speed;
    }
    if (span > 1) {
      stepX[row] = moveX * STEP_PARTS + shoveX[row] * (STEP_PARTS / SHOVE_PARTS);
      stepY[row] = moveY * STEP_PARTS + shoveY[row] * (STEP_PARTS / SHOVE_PARTS);
      wait[row] = span;
      continue;
    }
    // One that steers again on the next tick moves at once, and exactly. Only its shove is left for `coast`.
    const gives = isCommitted(was) || isCommitted(mode[row]) ? 0 : STEP_PARTS / SHOVE_PARTS;
    stepX[row] = shoveX[row] * gives;
    stepY[row] = shoveY[row] * gives;
    const atX = x[row] + moveX;
    const atY = y[row] + moveY;
    // A choice between a bound itself and a sum would allocate too, if this loop is compiled while it is running.
    x[row] = Math.abs(atX) > right ? Math.sign(atX) * right : atX;
    y[row] = Math.abs(atY) > bottom ? Math.sign(atY) * bottom : atY;
  }
}

/** Moves every enemy: at its target or by the way round to it, unless its behaviour says otherwise. */
export function steerEnemies(world: World): void {
  const { tuned, rules, context } = world;
  const { count } = world.enemies;
  shared.inTurns = changes.crowdTakesTurns(context);
  shared.hunts = listTargets(world);
  shared.pace = pressureOf(world).speed * DT;
  shared.fastest = world.arena.open ? Infinity : LONGEST_STEP / shared.pace;
  shared.chilledPace = shared.pace * tuned(EnemyTuning.chilledSpeed);
  shared.reach = tuned(PilotTuning.decoyReach) * tuned(PilotTuning.decoyReach);
  shared.right = rules.width / 2;
  shared.bottom = rules.height / 2;
  shared.turn = context.time & 3;
  for (let from = 0; from < count; from += due.length) {
    const to = Math.min(count, from + due.length);
    const listed = listDue(world.enemies, from, to);
    findCourses(world, 0, listed);
    steer(world, listed);
    if (!world.arena.open) bendSteps(world, listed);
    if (!shared.inTurns) continue;
    coast(world, from, to);
    countDown(world, from, to);
  }
}
