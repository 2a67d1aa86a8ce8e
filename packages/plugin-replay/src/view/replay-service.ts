import type { Host } from '@fourship/core/sim';
import type { Replays } from '../contract/index.ts';

/** The plugin's service. Each part is fetched when it is first used. */
export function createReplays(host: Host): Replays {
  return {
    watch: async (file, options) => (await import('./watch-replay.ts')).watchReplay(host, file, options),
    recordingOf: async (run) => (await import('./recording-of.ts')).recordingOf(host, run),
    handOver: async (run, handover) => (await import('./hand-over.ts')).handOver(host, run, handover),
  };
}
