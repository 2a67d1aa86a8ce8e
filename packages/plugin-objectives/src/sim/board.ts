import { createRandom, defineService, FourshipError, type Service, type TickContext } from '@fourship/core/sim';
import { arena, behaviourFor } from '@fourship/kit/sim';
import { field } from '@fourship/plugin-survival/contract';
import { objectives, type ObjectiveRow } from './rows.ts';
import { quest } from './state.ts';
import { beacon } from './tasks/beacon.ts';
import { carrier } from './tasks/carrier.ts';
import { hauler } from './tasks/hauler.ts';
import { switches } from './tasks/switches.ts';
import type { Scene, Task } from './tasks/task.ts';

export const TASKS: readonly Task[] = [beacon, hauler, carrier, switches];

const SCENARIOS = ['mission', 'endless'];

/** A run's objectives. `tasks` is by row. */
export interface Board extends Scene {
  readonly rows: readonly ObjectiveRow[];
  readonly tasks: readonly Task[];
  /** Indexes of rows, in the order in which they come. It is empty in a mode that has no objectives. */
  readonly order: readonly number[];
}

export const board: Service<Board> = defineService('objectives.board');

function taskOf(row: ObjectiveRow): Task {
  const task = TASKS.find(({ id }) => id === row.task);
  if (!task)
    throw new FourshipError(`The objective "${row.id}" names the task "${row.task}", which does not exist.`, {
      code: 'missing-row',
    });
  return behaviourFor(task, row);
}

export function createBoard(context: TickContext): Board {
  const { seed, scenario } = context.setup;
  const rows = context.content(objectives);
  return {
    rows,
    tasks: rows.map(taskOf),
    order: SCENARIOS.includes(scenario) ? createRandom(seed, 'objectives').shuffled([...rows.keys()]) : [],
    field: context.get(field),
    quest: context.state(quest),
    ways: context.get(arena).createWays(),
  };
}
