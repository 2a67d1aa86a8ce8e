import { DT } from '@fourship/core/sim';
import { FROZEN_ABOVE, Mode, type Actor } from '../../contract/index.ts';
import { headingOf } from '../headings.ts';
import { PilotTuning } from '../pilots/tuning.ts';
import { keepEnemyClear } from '../solids.ts';
import { pressureOf } from '../waves/pressure.ts';
import type { World } from '../world.ts';
import { courses, findCourses, followDecoys, listTargets } from './find-courses.ts';
import { ROWS_PER_CALL } from './grid.ts';
import { EnemyTuning } from './tuning.ts';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Scratch, filled before each use: the enemy whose turn it is. */
const actor: Writable<Actor> = {
  row: 0,
  id: 0,
  kind: { id: '', name: '', description: '', behaviour: '', hp: 1, speed: 0, radius: 0, damage: 0, xp: 0 },
  x: 0,
  y: 0,
  toX: 0,
  toY: 0,
  distance: 0,
  timer: 0,
  phase: 0,
  mode: 0,
  moveX: 0,
  moveY: 0,
  heading: 0,
  keepsHeading: false,
};

/** Scratch: what is the same for the whole horde this tick. `reach` is a decoy's, squared. */
const shared = { hunts: false, pace: 0, chilledPace: 0, reach: 0, right: 0, bottom: 0, turn: 0 };

function phaseOf({ bosses }: World, id: number): number {
  for (let boss = 0; boss < bosses.count; boss++) if (bosses.id[boss] === id) return bosses.phase[boss];
  return 0;
}

/** Gives the actor, whose target is already set, to its behaviour. */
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
  enemies.timer[row] = actor.mode === mode ? actor.timer + 1 : 0;
  enemies.mode[row] = actor.mode;
  enemies.heading[row] = actor.heading;
}

/** This loop is much of a large horde's tick, so it is written flat. */
function steer(world: World, from: number, to: number): void {
  const { enemies, decoys, arena } = world;
  const clearsEach = !arena.open && !arena.keepRowsClear;
  const { x, y, hp, kind, heading, flash, markLeft, chill } = enemies;
  const { speeds, isBoss, onlyChases } = world.catalogue;
  const { hunts, pace, chilledPace, right, bottom, turn } = shared;
  const { fromX, fromY, toX, toY, distance } = courses;
  for (let row = from, at = 0; row < to; row++, at++) {
    if (flash[row] > 0) flash[row]--;
    if (markLeft[row] > 0) markLeft[row]--;
    const cold = chill[row];
    if (cold > 0) chill[row] = cold - 1;
    const type = kind[row];
    let atX = x[row];
    let atY = y[row];
    if (hunts && cold <= FROZEN_ABOVE && hp[row] > 0) {
      // An earlier enemy's behaviour may have moved this one.
      if (atX !== fromX[at] || atY !== fromY[at]) findCourses(world, row, row + 1, at);
      if (decoys.count > 0 && !isBoss[type]) followDecoys(world, at, shared);
      let moveX = toX[at];
      let moveY = toY[at];
      // A quarter of the horde turns to face its way on each tick.
      let turns = (row & 3) === turn;
      if (!onlyChases[type]) {
        actor.toX = actor.moveX = moveX;
        actor.toY = actor.moveY = moveY;
        actor.distance = distance[at];
        act(world, row);
        moveX = actor.moveX;
        moveY = actor.moveY;
        atX = x[row];
        atY = y[row];
        if (actor.keepsHeading || (moveX === 0 && moveY === 0)) turns = false;
      }
      if (turns) heading[row] = headingOf((moveX * 1024) | 0, (moveY * 1024) | 0);
      const step = speeds[type] * (cold > 0 ? chilledPace : pace);
      atX += moveX * step;
      atY += moveY * step;
    }
    // A choice between a bound itself and a sum would allocate too, if this loop is compiled while it is running.
    x[row] = Math.abs(atX) > right ? Math.sign(atX) * right : atX;
    y[row] = Math.abs(atY) > bottom ? Math.sign(atY) * bottom : atY;
    if (clearsEach) keepEnemyClear(world, row);
  }
}

/** Moves every enemy: at its target or by the way round to it, unless its behaviour says otherwise. */
export function steerEnemies(world: World): void {
  const { tuned, rules } = world;
  const { count } = world.enemies;
  shared.hunts = listTargets(world);
  shared.pace = pressureOf(world).speed * DT;
  shared.chilledPace = shared.pace * tuned(EnemyTuning.chilledSpeed);
  shared.reach = tuned(PilotTuning.decoyReach) * tuned(PilotTuning.decoyReach);
  shared.right = rules.width / 2;
  shared.bottom = rules.height / 2;
  shared.turn = world.context.time & 3;
  for (let from = 0; from < count; from += ROWS_PER_CALL) {
    const to = Math.min(count, from + ROWS_PER_CALL);
    findCourses(world, from, to, 0);
    steer(world, from, to);
  }
  world.arena.keepRowsClear?.(count, world.enemies.x, world.enemies.y, world.wholeRadiusOf);
}
