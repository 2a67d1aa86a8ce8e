import type { SimPlugin } from '@fourship/core/sim';
import { runTestCommand } from '@fourship/kit/testing/server';
import liveops from '../index.ts';

/** Runs `fourship tunables …` in this process, on these sim plugins. */
export const tunablesCommand = (sim: readonly SimPlugin[], ...args: string[]) =>
  runTestCommand(['tunables', ...args], { sim, server: [liveops] });
