/** Both processes' memory together at one moment, after a full collection, in megabytes. */
export interface Memory {
  /** The heap, and the buffers that it holds. */
  readonly live: number;
  /** What is live and is not compiled code. A room is about 2 MB of it. */
  readonly data: number;
  readonly resident: number;
}

/** What is still flat. Code is compiled as it gets hot, and the allocator keeps what it has had. */
const MOST_GROWTH: Memory = { live: 12, data: 8, resident: 120 };

/** A sentence for each write that was acknowledged, and is not stored exactly once. */
export function findLost(kind: string, acknowledged: readonly string[], stored: readonly string[]): string[] {
  return acknowledged.flatMap((write) => {
    const copies = stored.filter((each) => each === write).length;
    return copies === 1 ? [] : `The ${kind} ${write} was acknowledged, and is stored ${copies} times.`;
  });
}

/** From the least of the first third of the samples to the least of the last, since a busy moment only ever adds. */
export function growthOf(samples: readonly Memory[]): Memory {
  const third = Math.ceil(samples.length / 3);
  const least = (some: readonly Memory[], kind: keyof Memory): number => Math.min(...some.map((each) => each[kind]));
  const growth = (kind: keyof Memory): number =>
    Number((least(samples.slice(-third), kind) - least(samples.slice(0, third), kind)).toFixed(1));
  return { live: growth('live'), data: growth('data'), resident: growth('resident') };
}

/** A sentence for each kind of memory that has not stayed flat. */
export function findGrowth(samples: readonly Memory[]): string[] {
  const growth = growthOf(samples);
  return (['live', 'data', 'resident'] as const)
    .filter((kind) => !(growth[kind] <= MOST_GROWTH[kind]))
    .map((kind) => `The servers' ${kind} memory grew by ${growth[kind]} MB, and the limit is ${MOST_GROWTH[kind]} MB.`);
}
