import type { GoalRow } from '../../contract/index.ts';

/** What a goal asks. */
type Task = Omit<GoalRow, 'id' | 'name' | 'description' | 'group' | 'unlocks' | 'credits'>;

/** A goal on one line. Each reward is an unlock or a number of credits. */
type Line = readonly [id: string, name: string, description: string, task: Task, ...rewards: (string | number)[]];

export function group(heading: string, lines: readonly Line[]): GoalRow[] {
  return lines.map(([id, name, description, task, ...rewards]) => {
    const unlocks = rewards.filter((reward) => typeof reward === 'string');
    const credits = rewards.find((reward) => typeof reward === 'number');
    return {
      id,
      name,
      description,
      group: heading,
      ...task,
      ...(unlocks.length > 0 && { unlocks }),
      ...(credits && { credits }),
    };
  });
}

/** In one run. */
export const reach = (measure: string, target: number, more: Partial<Task> = {}): Task => ({
  measure,
  target,
  ...more,
});

/** In one run, for so many seconds. */
export const last = (measure: string, seconds: number, more: Partial<Task> = {}): Task =>
  reach(measure, seconds, { unit: 'seconds', ...more });

/** A mission, or the mode that `when` names. */
export function win({ when = [], ...more }: Partial<Task> = {}): Task {
  const mode = when.some((tag) => tag.startsWith('mode:')) ? [] : ['mode:mission'];
  return reach('victory', 100, { unit: 'percent', when: [...mode, ...when], ...more });
}

/** Over every run. */
export const total = (measure: string, target: number, more: Partial<Task> = {}): Task =>
  reach(measure, target, { lifelong: true, ...more });
