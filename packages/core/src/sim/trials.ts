import { autopilotFrames } from './autopilot.ts';
import type { Frame } from './frames/frame.ts';
import type { SimPlugin } from './plugin.ts';
import type { Run } from './run/context.ts';
import { createRun } from './run/create-run.ts';
import { createSetup, type SetupRequest } from './setup.ts';
import type { TunableValues } from './tunables.ts';

/** A bot run that exercises some rule, so that previews and probes can show what a tunable does. */
export interface Trial extends Omit<SetupRequest, 'seed' | 'tunables'> {
  /** Tunables with the same id share one trial. */
  readonly id: string;
  /** What the bots do, as the console shows it. */
  readonly label: string;
  readonly ticks: number;
  /** Makes the frames, where the plain autopilot would not exercise the rule. */
  readonly frames?: (run: Run) => () => Frame;
}

/** A trial's run and the source of its frames, ready to step. */
export function startTrial(
  plugins: readonly SimPlugin[],
  trial: Trial,
  seed: number,
  tunables: TunableValues = {},
): { readonly run: Run; readonly nextFrame: () => Frame } {
  const run = createRun(plugins, createSetup(plugins, { ...trial, seed, tunables }));
  return { run, nextFrame: (trial.frames ?? autopilotFrames)(run) };
}
