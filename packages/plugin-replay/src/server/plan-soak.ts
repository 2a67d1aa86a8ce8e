import type { FlightPlan } from '@fourship/core/server';
import { messageOf, type Run } from '@fourship/core/sim';
import type { Command } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { joinBytes } from '../sim/format/chunk.ts';
import { EXTENSION } from '../sim/format/signature.ts';
import { createRecorder } from '../sim/recorder.ts';
import { withFile } from './files.ts';

/** Records each run of a soak in memory, and writes out those that fail. */
export default function planSoak(plan: FlightPlan, command: Command): void {
  const { replays } = command.opts<{ replays: string }>();
  const pieces: Uint8Array[] = [];
  plan.observers.push((run) => createRecorder(run, (piece) => pieces.push(piece)));
  plan.afterwards.push((run, failures) =>
    Promise.resolve(failures.length > 0 ? keep(run, replays, joinBytes(pieces)) : undefined),
  );
}

/** A folder that cannot be written to must not hide the failure itself, so this only reports. */
function keep({ setup }: Run, folder: string, file: Uint8Array): string {
  const path = join(folder, `soak-${setup.scenario}-${setup.crew.length}p-seed-${setup.seed}${EXTENSION}`);
  try {
    withFile('write', path, () => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(path, file);
    });
    return `The failed run is in ${path}`;
  } catch (error) {
    return messageOf(error);
  }
}
