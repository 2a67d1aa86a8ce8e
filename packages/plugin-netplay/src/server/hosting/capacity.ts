import { readLimit } from '@fourship/kit/server';

/** How many rooms there may be. */
export interface Capacity {
  /** Open or waiting, across all processes. */
  readonly perAddress: number;
  /** With somebody in them. */
  readonly perProcess: number;
  /** The share of a core that a process lets its rooms grow into. */
  readonly coreShare: number;
}

/** The defaults suit a household and one core. A school, or a faster machine, can raise them. */
export function readCapacity(env: NodeJS.ProcessEnv): Capacity {
  const read = (name: string, fallback: number): number => readLimit(env, name, fallback, 100_000);
  return {
    perAddress: read('FOURSHIP_ROOMS_PER_ADDRESS', 50),
    perProcess: read('FOURSHIP_ROOMS_PER_PROCESS', 100),
    coreShare: read('FOURSHIP_ROOMS_CPU_PERCENT', 90) / 100,
  };
}
