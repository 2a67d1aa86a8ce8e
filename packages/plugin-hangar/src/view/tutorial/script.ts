import type { Action } from '@fourship/core/view';
import type { LessonId } from '../../sim/lessons.ts';

/** What the coach says in one lesson. */
export interface Lines {
  readonly title: string;
  /** The control to show beside the task. */
  readonly action: Action;
  readonly task: string;
  /** Shown once it is done. */
  readonly lesson: string;
}

/** The coach's words. */
export const SCRIPT: Readonly<Record<LessonId, Lines>> = {
  move: {
    title: 'Move',
    action: 'move',
    task: 'Fly into the rings.',
    lesson: 'Keep moving, and you stay alive.',
  },
  aim: {
    title: 'Aim',
    action: 'aim',
    task: 'Aim at the targets. Your gun fires as you aim.',
    lesson: 'Stop aiming, and the gun aims itself.',
  },
  warp: {
    title: 'Warp',
    action: 'warp',
    task: 'Dash through the hunters as you fly.',
    lesson: 'Nothing hurts you during a warp.',
  },
  decoy: {
    title: 'Decoy',
    action: 'decoy',
    task: 'Drop a decoy, then fly away from it.',
    lesson: 'They chase the decoy for a few seconds.',
  },
  cards: {
    title: 'Cards',
    action: 'move',
    task: 'Collect gems to level up.',
    lesson: 'Every level brings a card. You are ready.',
  },
};

/** Takes the place of the task while cards are on offer. */
export const PICK_A_CARD: Pick<Lines, 'action' | 'task'> = {
  action: 'confirm',
  task: 'Pick a card to build your ship.',
};
