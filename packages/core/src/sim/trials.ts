import { autopilotFrames } from './autopilot.ts';
import { createSetup } from './create-setup.ts';
import type { Frame, SentCommand } from './frames/frame.ts';
import type { SimPlugin } from './plugin.ts';
import type { Run } from './run/context.ts';
import { createRun } from './run/create-run.ts';
import type { SetupRequest } from './setup.ts';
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
  /** Commands to add to the frames, by tick. */
  readonly script?: Readonly<Partial<Record<number, readonly SentCommand[]>>>;
}

/** A trial's run and the source of its frames, ready to step. */
export function startTrial(
  plugins: readonly SimPlugin[],
  trial: Trial,
  seed: number,
  tunables: TunableValues = {},
): { readonly run: Run; readonly nextFrame: () => Frame } {
  const run = createRun(plugins, createSetup(plugins, { ...trial, seed, tunables, evenIfOff: true }));
  const unscripted = (trial.frames ?? autopilotFrames)(run);
  function nextFrame(): Frame {
    const [frame, scripted] = [unscripted(), trial.script?.[run.tick]];
    return scripted ? { ...frame, commands: [...frame.commands, ...scripted] } : frame;
  }
  return { run, nextFrame };
}
