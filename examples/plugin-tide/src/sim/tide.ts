import { cos, defineNumbers, DT, TAU, tunable, type Slice, type TickContext, type Tunable } from '@fourship/core/sim';

export const period: Tunable = tunable('Tide.PERIOD', {
  label: 'Length of a tide',
  description: 'The time from one high tide to the next.',
  group: 'Tide',
  unit: 's',
  default: 20,
  min: 4,
  max: 120,
  trial: { id: 'tide', label: 'A bot flies a mission', scenario: 'mission', ticks: 1200 },
});

/** `height` goes from 0 at low tide to 1 at high. */
export const tide: Slice<{ angle: number; height: number }> = defineNumbers('tide.level', { angle: 0, height: 0 });

/** The angle is state, and not worked out from the time, so that tuning the period makes no jump. */
export function turnTide({ state, tuned }: TickContext): void {
  const level = state(tide);
  level.angle += (TAU * DT) / tuned(period);
  level.height = (1 - cos(level.angle)) / 2;
}
