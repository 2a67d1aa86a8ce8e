import type { Tunable } from '@fourship/core/sim';

/** The largest power of ten that gives a slider at least 50 stops, and has its bounds and default among them. */
export function sliderStep({ min, max, default: usual, integer }: Tunable): number {
  if (integer || max === min) return 1;
  const coarsest = Math.floor(Math.log10((max - min) / 50));
  const steps = [0, 1, 2].map((finer) => Number(`1e${coarsest - finer}`));
  const isStop = (value: number, step: number): boolean => Math.abs(value / step - Math.round(value / step)) < 1e-6;
  return steps.find((step) => [min, max, usual].every((value) => isStop(value, step))) ?? steps[0];
}
