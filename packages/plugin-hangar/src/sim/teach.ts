import { ticksIn, type CrewHooks, type TickContext } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { field } from '@fourship/plugin-survival/contract';
import { LESSONS, lessonsOf } from './lessons.ts';
import { progress } from './progress.ts';
import { placeNear } from './targets.ts';

/** Sets up a lesson, or wins the run after the last one. */
export function beginLesson(context: TickContext, index: number): void {
  if (index === lessonsOf(context).length) return context.end('won');
  const state = Object.assign(context.state(progress), { lesson: index, done: 0, beganAt: context.time });
  LESSONS[index].begin?.(context.get(field), state);
}

/** Counts what the lesson asks for, rests once it is passed, then begins the next. The pilot cannot be hurt. */
export function teach(context: TickContext): void {
  const pilot = context.pilots.present.at(0);
  if (!pilot) return;
  const arena = context.get(field);
  arena.heal(pilot, arena.readout(pilot.slot).maxHp);

  const state = context.state(progress);
  const { goal, rest, patience = Infinity, watch } = LESSONS[state.lesson];
  if (state.done < goal) {
    const excused = context.time - state.beganAt >= ticksIn(patience);
    state.done = excused ? goal : Math.min(goal, state.done + watch(arena, state));
    state.restLeft = ticksIn(rest);
  } else if (--state.restLeft === 0) {
    beginLesson(context, state.lesson + 1);
  }
}

/** Whether the lesson on reviving has begun, and still has nobody to revive. */
export function needsWreck({ state, pilots }: TickContext): boolean {
  return LESSONS[state(progress).lesson].id === 'revive' && pilots.present.length === 1;
}

/** Nobody joins but one bot, who arrives as a wreck. */
export const pupilOnly: CrewHooks = {
  admit(context, { bot }) {
    if (context.pilots.present.length > 0 && !(bot && needsWreck(context)))
      throw refusal('solo-run', 'The tutorial is for one pilot: nobody can join it.');
  },
  joined(context, pilot) {
    if (context.pilots.present.length < 2) return;
    const arena = context.get(field);
    Object.assign(pilot, placeNear(arena, 240, 0), { down: true });
    arena.ships[pilot.slot].hp = 0;
  },
};
