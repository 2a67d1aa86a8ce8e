import type { Host, Run } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { togglesHolds } from '@fourship/kit/view';
import { LESSONS } from '../../sim/lessons.ts';
import { progress } from '../../sim/progress.ts';
import { PICK_A_CARD, SCRIPT } from './script.ts';

/** Where the pilot is in the lessons, and what to tell them. */
export interface Advice {
  readonly lesson: number;
  readonly done: number;
  readonly words: string;
  /** The key, button or stick of the device in hand. Left out once the lesson is passed. */
  readonly control?: string;
}

/** What the coach says now. */
export function adviceFor(host: Pick<Host, 'get'>, run: Run): Advice {
  const { lesson, done } = run.state(progress);
  const lines = SCRIPT[LESSONS[lesson].id];
  if (done === LESSONS[lesson].goal) return { lesson, done, words: lines.lesson };
  const { action, task, toggledTask = task } = run.held ? PICK_A_CARD : lines;
  const slot = run.pilots.present.at(0)?.slot ?? 0;
  const words = host.get(togglesHolds)(slot) ? toggledTask : task;
  return { lesson, done, words, control: host.get(controls).hint(action, slot) };
}
