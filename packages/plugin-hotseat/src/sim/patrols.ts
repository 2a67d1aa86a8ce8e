import { cos, sin, TAU, type Point, type TickContext } from '@fourship/core/sim';
import { field, type ScheduleRow } from '@fourship/plugin-survival/contract';
import { balance } from './balance.ts';
import { briefing } from './briefing.ts';
import { roundMix } from './patrol-mix.ts';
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

/** Adds one enemy of the mix that the round has reached, if the place is inside the sector. */
export function spawnPatrol({ get, state }: TickContext, x: number, y: number, elite = false): void {
  const { sector } = get(briefing);
  if (Math.max(Math.abs(x), Math.abs(y)) > sector.size / 2) return;
  const mix = get(roundMix);
  let roll = state(chance).next() * mix.reduce((sum, { weight }) => sum + weight, 0);
  const drawn = mix.find(({ weight }) => (roll -= weight) < 0);
  if (drawn) get(field).spawn(drawn.enemy, x, y, elite);
}

/** Adds a ring of enemies, led by an elite in later rounds. */
export function spawnRing(context: TickContext, { x, y }: Point, radius: number, count: number): void {
  const led = context.get(briefing).round >= context.get(balance).firstEliteRound;
  for (let index = 0; index < count; index++) {
    const angle = (index * TAU) / count;
    spawnPatrol(context, x + cos(angle) * radius, y + sin(angle) * radius, led && index === 0);
  }
}
