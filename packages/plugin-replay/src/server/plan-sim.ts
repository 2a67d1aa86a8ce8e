import { terminal, type FlightPlan } from '@fourship/core/server';
import { FourshipError, type Host } from '@fourship/core/sim';
import type { Command } from 'commander';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { classicFrames } from '../sim/classic/classic-replay.ts';
import { readClassic } from '../sim/classic/read-classic.ts';
import { looksRecorded } from '../sim/format/signature.ts';
import { cutShortNotice } from '../sim/read-replay.ts';
import { createRecorder } from '../sim/recorder.ts';
import { checkNotSame, readLimited, withFile } from './files.ts';
import { startProgress } from './output.ts';

/** Applies `--input` and `--record` to a `sim`. */
export default function planSim(plan: FlightPlan, command: Command, host: Host): void {
  const { input, record } = command.opts<{ input?: string; record?: string }>();
  if (input !== undefined) flyFromFile(plan, input, (flag) => command.getOptionValueSource(flag) === 'cli', host);
  if (input !== undefined && record !== undefined) checkNotSame(input, record);
  if (record !== undefined) recordToFile(plan, record);
}

function flyFromFile(plan: FlightPlan, path: string, wasTyped: (flag: string) => boolean, host: Host): void {
  const file = readLimited(path);
  if (looksRecorded(file)) {
    throw new FourshipError(`${path} is a Fourship replay, and --input takes a classic one: use "replay verify".`);
  }
  const classic = readClassic(file, path);
  const output = host.get(terminal);
  if (classic.cutShort) output.progress(cutShortNotice(path, classic.rows));
  if (wasTyped('seed')) output.progress(`--seed is ignored: ${path} has its own, ${classic.seed}.`);

  const crew = wasTyped('pilots') ? plan.request.crew : Array.from({ length: classic.pilots }, () => ({}));
  plan.request = { ...plan.request, seed: classic.seed, crew };
  if (!wasTyped('ticks')) plan.ticks = Infinity;
  plan.frames = (run) => classicFrames(classic, run);
  plan.observers.push((run) => {
    const end = { time: Math.min(classic.rows, plan.ticks) };
    const progress = startProgress(host, 'Flying', { start: { time: 0 }, end });
    return { frame: () => progress.update(run.time), end: progress.stop };
  });
}

/** The file is opened once the run exists, so that a bad flag erases nothing, and written as the run goes. */
function recordToFile(plan: FlightPlan, path: string): void {
  let recordedTicks = 0;
  plan.observers.push((run) => {
    const file = withFile('write', path, () => openSync(path, 'w'));
    const recorder = createRecorder(run, (piece) => withFile('write', path, () => writeFileSync(file, piece)));
    return {
      frame: (frame) => recorder.frame(frame),
      end() {
        recorder.end();
        closeSync(file);
        recordedTicks = recorder.position.tick;
      },
    };
  });
  plan.afterwards.push(({ tick }) =>
    Promise.resolve(tick > recordedTicks ? `${path} holds only the first 6 hours, as no replay is longer.` : undefined),
  );
}
