import { cos, sin, TAU, type Point, type TickContext } from '@fourship/core/sim';
import { field, waves, type ScheduleRow } from '@fourship/plugin-survival/contract';
import { briefing } from './briefing.ts';
import { chance, SORTIE } from './state.ts';

/** How enemies keep up with a build, by the seconds that a seat has flown. Patrols stand in for the crowd. */
export const sortieSchedule: ScheduleRow = {
  id: SORTIE,
  crowd: [[0, 0]],
  toughness: [
    [0, 1.3],
    [225, 5.5],
  ],
  ferocity: [
    [0, 1.3],
    [225, 2.2],
  ],
};

/** Each round brings the enemies of this much more of a mission. */
const MISSION_SECONDS_PER_ROUND = 110;

/** Adds one enemy of the mix that the round has reached, if the place is inside the sector. */
export function spawnPatrol({ content, get, state }: TickContext, x: number, y: number, elite = false): void {
  const { round, sector } = get(briefing);
  if (Math.max(Math.abs(x), Math.abs(y)) > sector.size / 2) return;
  const mix = content(waves).filter(
    ({ weight = 0, from, schedules }) =>
      weight > 0 && from <= round * MISSION_SECONDS_PER_ROUND && (schedules?.includes('mission') ?? true),
  );
  // The root evens the odds: a pilot on the move outruns the common kinds, and only meets the specialists.
  const odds = mix.map(({ weight = 0 }) => Math.sqrt(weight));
  let roll = state(chance).next() * odds.reduce((sum, share) => sum + share, 0);
  const wave = mix.find((_, index) => (roll -= odds[index]) < 0);
  if (wave) get(field).spawn(wave.enemy, x, y, elite);
}

/** Adds a ring of enemies, led by an elite after the first round. */
export function spawnRing(context: TickContext, { x, y }: Point, radius: number, count: number): void {
  const led = context.get(briefing).round > 1;
  for (let index = 0; index < count; index++) {
    const angle = (index * TAU) / count;
    spawnPatrol(context, x + cos(angle) * radius, y + sin(angle) * radius, led && index === 0);
  }
}
