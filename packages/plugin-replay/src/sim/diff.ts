import {
  MAX_PILOTS,
  NEUTRAL_INPUT,
  TICKS_PER_SECOND,
  type Frame,
  type Input,
  type Run,
  type SimPlugin,
} from '@fourship/core/sim';
import { differingSlices, fingerprintOf, nameSlices, sliceKeysOf } from './fingerprint.ts';
import { listGaps, type Replay } from './replay.ts';
import { createVerifier } from './verifier.ts';

/** One way in which two replays differ. */
export interface Difference {
  readonly kind: 'setup' | 'input' | 'commands' | 'state' | 'length';
  /** The first tick that shows it. */
  readonly tick?: number;
  readonly message: string;
}

const MAX_SETUP_DIFFERENCES = 20;
const CHANNELS = Object.keys(NEUTRAL_INPUT) as (keyof Input)[];

/**
 * Plays two replays side by side, and finds where their setups differ and the first tick at which their inputs,
 * their commands and their states do. `onTick` is told how far the first has got.
 */
export function diffReplays(
  plugins: readonly SimPlugin[],
  a: Replay,
  b: Replay,
  onTick: (time: number) => void = () => undefined,
): Difference[] {
  const sides = [createVerifier(plugins, a), createVerifier(plugins, b)];
  const [left, right] = sides;
  const setup = differingPaths(a.setup, b.setup, '').slice(0, MAX_SETUP_DIFFERENCES);
  const firsts = new Map<Difference['kind'], Difference>();
  function note(kind: Difference['kind'], find: () => string | undefined): void {
    const found = firsts.has(kind) ? undefined : find();
    const { tick } = left.run;
    const second = Math.ceil(tick / TICKS_PER_SECOND);
    if (found !== undefined) firsts.set(kind, { kind, tick, message: `Tick ${tick} (second ${second}): ${found}.` });
  }

  const sharedStart = Math.max(a.start.tick, b.start.tick);
  for (const side of sides) while (side.run.tick < sharedStart && side.step());
  while (left.run.tick === right.run.tick) {
    const [frameA, frameB] = sides.map((side) => side.step());
    if (!frameA || !frameB || left.run.tick !== right.run.tick) break;
    note('input', () => describeInputs(frameA, frameB));
    note('commands', () => describeCommands(frameA, frameB));
    note('state', () => describeStates([left.run, right.run], [a, b]));
    onTick(left.run.time);
  }
  for (const side of sides) while (side.step());

  const spans = [describeSpan(a, left.run), describeSpan(b, right.run)];
  const lengths = spans[0] === spans[1] ? [] : [`A runs from tick ${spans[0]}, and B from ${spans[1]}.`];
  return [
    ...setup.map((message): Difference => ({ kind: 'setup', message: `Setup: ${message}.` })),
    ...firsts.values(),
    ...lengths.map((message): Difference => ({ kind: 'length', message })),
  ];
}

function describeSpan(replay: Replay, played: Run): string {
  const skips = listGaps(replay).map(({ from, to }) => `${from} and ${to} to `);
  return `${replay.start.tick} to ${skips.join('')}${played.tick}`;
}

function describeStates(runs: readonly Run[], replays: readonly Replay[]): string | undefined {
  // What the files recorded counts too: two machines may have parted ways over the same frames.
  const [recordedA, recordedB] = replays.map((replay) => replay.fingerprintAt(runs[0].tick));
  if (recordedA && recordedB && recordedA.hash !== recordedB.hash) {
    return `the recordings differ in ${nameSlices(differingSlices(recordedA, recordedB))}`;
  }
  if (runs[0].hash() === runs[1].hash()) return undefined;
  const [a, b] = runs.map((run) => ({ ...fingerprintOf(run), keys: sliceKeysOf(run) }));
  return `the runs differ in ${nameSlices(differingSlices(a, b))}`;
}

function describeInputs(a: Frame, b: Frame): string | undefined {
  for (let slot = 0; slot < MAX_PILOTS; slot++) {
    const [inA, inB] = [a, b].map(({ inputs }) => inputs[slot] ?? NEUTRAL_INPUT);
    const channel = CHANNELS.find((name) => inA[name] !== inB[name]);
    if (channel) return `P${slot + 1}'s ${channel} is ${contrast(inA[channel], inB[channel])}`;
  }
  return undefined;
}

function describeCommands(a: Frame, b: Frame): string | undefined {
  const same = differingPaths(a.commands, b.commands, '').length === 0;
  return same ? undefined : `the commands are ${contrast(a.commands, b.commands)}`;
}

/** Deeper than any setup, and shallow enough for the stack. */
const MAX_DEPTH = 16;

function differingPaths(a: unknown, b: unknown, path: string, depth = 0): string[] {
  if (!isNested(a) || !isNested(b)) return a === b ? [] : [`${path} is ${contrast(a, b)}`];
  if (depth > MAX_DEPTH) return [];
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].flatMap((key) => differingPaths(a[key], b[key], path === '' ? key : `${path}.${key}`, depth + 1));
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function contrast(a: unknown, b: unknown): string {
  const show = (value: unknown): string => {
    const text = value === undefined ? 'absent' : JSON.stringify(value);
    return text.length > 100 ? `${text.slice(0, 100)}…` : text;
  };
  return `${show(a)} in A and ${show(b)} in B`;
}
