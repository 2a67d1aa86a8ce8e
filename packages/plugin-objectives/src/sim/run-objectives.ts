import { centroid, ticksIn, type TickContext } from '@fourship/core/sim';
import { bosses } from '@fourship/plugin-survival/contract';
import { board, type Board } from './board.ts';
import { Turn, turned } from './state.ts';
import { placeFrom } from './tasks/task.ts';

function logTurn({ field, quest: { x, y } }: Board, turn: number): void {
  Object.assign(field.context.events(turned).add(), { x, y, turn });
}

/** None begins during a boss fight, or too late to end before a mission's last one. */
function beginNext(scene: Board): void {
  const { field, quest, rows, tasks, order } = scene;
  const { context, rules } = field;
  const row = order[quest.begun % order.length];
  const { after, seconds, distance } = rows[row];
  if (context.time - quest.since < ticksIn(after) || context.state(bosses).count > 0) return;
  const live = context.pilots.live();
  if (live.length === 0 || (rules.seconds > 0 && field.clock() + seconds > rules.seconds)) return;
  const place = placeFrom(field, centroid(live), distance);
  Object.assign(quest, { ...place, row, since: context.time, progress: 0, first: 0, second: 0 });
  quest.begun++;
  tasks[row].begin?.(scene);
  logTurn(scene, Turn.begun);
}

/** Everybody who is still in the run is paid, a wreck too. */
function pay(scene: Board): void {
  for (const pilot of scene.field.context.pilots.present) if (!pilot.parked) scene.field.grantCard(pilot, 'relic');
  scene.quest.done++;
}

/** Opens an objective when one is due, and pays or drops the one that is open. */
export function runObjectives(context: TickContext): void {
  const scene = context.get(board);
  const { quest, rows, tasks, order } = scene;
  if (order.length === 0) return;
  if (quest.row < 0) {
    beginNext(scene);
    return;
  }
  if (quest.progress < 1) tasks[quest.row].advance(scene);
  const isDone = quest.progress >= 1;
  if (!isDone && context.time - quest.since < ticksIn(rows[quest.row].seconds)) return;
  if (isDone) pay(scene);
  else tasks[quest.row].abandon?.(scene);
  logTurn(scene, isDone ? Turn.done : Turn.missed);
  quest.row = -1;
}
