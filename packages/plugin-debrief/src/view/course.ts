import { MAX_PILOTS, ticksIn, type Run } from '@fourship/core/sim';
import type { Note } from '@fourship/kit/view';
import { bossPhased, downed, field } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';
import { eventsIn } from './events-in.ts';

/** The worst of a stretch of game time. */
export interface Sample {
  /** Where the stretch ends. */
  time: number;
  enemies: number;
  /** By slot: the lowest share of their health, or null for somebody who was not there. */
  health: (number | null)[];
}

/** A boss arrived, or the pilot in `slot` went down. */
export interface Landmark {
  readonly time: number;
  readonly slot?: number;
}

/** How a run went over time. It takes the same room however long that is. */
export interface Course {
  /** How many ticks a sample stands for. It doubles whenever there are too many. */
  span: number;
  samples: Sample[];
  landmarks: Landmark[];
}

/** About one for every three pixels of the plot. */
export const MOST_SAMPLES = 192;
const MOST_LANDMARKS = 200;

/** A run's course. */
export const courseNote: Note<Course> = {
  key: 'debrief.course',
  schema: z.object({
    span: z.int().check(z.gte(1)),
    samples: z.array(
      z.object({
        time: z.number(),
        enemies: z.number(),
        health: z.array(z.nullable(z.number())).check(z.length(MAX_PILOTS)),
      }),
    ),
    landmarks: z.array(z.object({ time: z.number(), slot: z.optional(z.int()) })),
  }),
  fresh: () => ({ span: ticksIn(0.25), samples: [], landmarks: [] }),
};

/** Keeps the peaks and the close calls, which an average would smooth away. */
function absorb(course: Course, next: Sample): void {
  const last = course.samples.at(-1);
  if (!last || Math.ceil(last.time / course.span) !== Math.ceil(next.time / course.span))
    return void course.samples.push(next);
  last.time = next.time;
  last.enemies = Math.max(last.enemies, next.enemies);
  next.health.forEach((share, slot) => share !== null && (last.health[slot] = Math.min(last.health[slot] ?? 1, share)));
}

/** Adds the tick that has just been stepped. */
export function extendCourse(course: Course, run: Run): void {
  const [{ time }, world] = [run, run.get(field)];
  const health = run.pilots.slots.map(({ slot, present }) => {
    if (!present) return null;
    const { hp, maxHp } = world.readout(slot);
    return hp / maxHp;
  });
  absorb(course, { time, enemies: world.enemies.count, health });
  if (course.samples.length > MOST_SAMPLES) {
    course.span *= 2;
    for (const sample of course.samples.splice(0)) absorb(course, sample);
  }
  if (course.landmarks.length >= MOST_LANDMARKS) return;
  for (const { phase } of eventsIn(run, bossPhased)) if (phase === 0) course.landmarks.push({ time });
  for (const { pilot } of eventsIn(run, downed)) course.landmarks.push({ time, slot: pilot });
}
