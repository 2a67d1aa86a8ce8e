import { TICKS_PER_SECOND, type Run } from '@fourship/core/sim';

/** A run's state at one tick, in a few bytes. */
export interface Fingerprint {
  readonly hash: number;
  /** The low byte of each state slice's hash, which is enough to say where two runs part. */
  readonly slices: ArrayLike<number>;
}

/** Whether a recording keeps a fingerprint of this tick. */
export function isFingerprinted(tick: number): boolean {
  return tick % TICKS_PER_SECOND === 0;
}

/** The keys of a run's state slices, in the order of a fingerprint's bytes. */
export function sliceKeysOf(run: Run): string[] {
  return run.sliceHashes().map(({ key }) => key);
}

/** The run's fingerprint now. */
export function fingerprintOf(run: Run): Fingerprint & { readonly slices: number[] } {
  return { hash: run.hash(), slices: run.sliceHashes().map(({ hash }) => hash & 0xff) };
}

/** A fingerprint with the names of its slices. */
export interface NamedFingerprint extends Fingerprint {
  readonly keys: readonly string[];
}

/** The slices whose bytes differ, and those that only one side has. */
export function differingSlices(a: NamedFingerprint, b: NamedFingerprint): string[] {
  const byteOf = ({ keys, slices }: NamedFingerprint, key: string): number | undefined => slices[keys.indexOf(key)];
  return [...new Set([...a.keys, ...b.keys])].filter((key) => byteOf(a, key) !== byteOf(b, key));
}

/** Names slices in a sentence. One changed slice in 256 keeps its byte, so there may be none to name. */
export function nameSlices(keys: readonly string[]): string {
  if (keys.length === 0) return 'a state slice that its one byte does not single out';
  return `the state slice${keys.length > 1 ? 's' : ''} ${keys.join(', ')}`;
}
