import type { Action } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import type { LessonId } from '../../sim/lessons.ts';

/** What the coach says in one lesson. */
export interface Lines {
  readonly title: string;
  /** The control to show beside the task. */
  readonly action: Action;
  readonly task: string;
  /** In place of a task that says to hold a button, for a player whose holds are toggles. */
  readonly toggledTask?: string;
  /** Shown once it is done. */
  readonly lesson: string;
}

/** The coach's words. */
export const SCRIPT: Readonly<Record<LessonId, Lines>> = {
  move: {
    title: msg('Move'),
    action: 'move',
    task: msg('Fly into the rings.'),
    lesson: msg('Keep moving, and you stay alive.'),
  },
  aim: {
    title: msg('Aim'),
    action: 'aim',
    task: msg('Aim at the targets. Your gun fires as you aim.'),
    lesson: msg('Stop aiming, and the gun aims itself.'),
  },
  warp: {
    title: msg('Warp'),
    action: 'warp',
    task: msg('Dash through the hunters as you fly.'),
    lesson: msg('Nothing hurts you during a warp.'),
  },
  decoy: {
    title: msg('Decoy'),
    action: 'decoy',
    task: msg('Drop a decoy, then fly away from it.'),
    lesson: msg('They chase the decoy for a few seconds.'),
  },
  cards: {
    title: msg('Cards'),
    action: 'move',
    task: msg('Collect gems to level up.'),
    lesson: msg('Every level brings a card.'),
  },
  drops: {
    title: msg('Drops'),
    action: 'move',
    task: msg('Fly over the repair kit and the bomb.'),
    lesson: msg('Kills leave drops, which wait until you need them.'),
  },
  revive: {
    title: msg('Revive'),
    action: 'interact',
    task: msg('Fly to your wingman’s wreck, and hold the button.'),
    toggledTask: msg('Fly to your wingman’s wreck, and press the button once.'),
    lesson: msg('A run is lost only when all are down. You are ready.'),
  },
};

/** Takes the place of the task while cards are on offer. */
export const PICK_A_CARD: Pick<Lines, 'action' | 'task' | 'toggledTask'> = {
  action: 'confirm',
  task: msg('Pick a card to build your ship.'),
};
