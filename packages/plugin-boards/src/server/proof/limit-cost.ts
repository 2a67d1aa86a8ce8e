import { refused } from '../../shared/reasons.ts';

function cpuSecondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Makes what throws once this process has spent too much from now. It counts CPU time, so a busy machine refuses nobody. */
export function limitCost({ cpuSeconds, megabytes }: Readonly<Record<'cpuSeconds' | 'megabytes', number>>): () => void {
  const deadline = cpuSecondsUsed() + cpuSeconds;
  return () => {
    if (cpuSecondsUsed() > deadline || process.memoryUsage.rss() > megabytes * 2 ** 20) throw refused('too-costly');
  };
}
