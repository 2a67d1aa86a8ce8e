/** The CPU time that `work` takes, in milliseconds. Other processes on the machine do not count. */
export function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean CPU time of `times` calls. */
export function meanMs(times: number, work: () => void): number {
  return (
    cpuMs(() => {
      for (let call = 0; call < times; call++) work();
    }) / times
  );
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
