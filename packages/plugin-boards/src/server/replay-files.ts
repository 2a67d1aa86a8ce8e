import { FourshipError, type Host } from '@fourship/core/sim';
import { replayFiles, type ReplayFiles } from '@fourship/plugin-replay/contract';

/** The reader and the recorder, or one sentence in a build that has neither. */
export function loadReplayFiles(host: Host): Promise<ReplayFiles> {
  const load = host.get(replayFiles);
  if (load) return load();
  throw new FourshipError('Boards need the plugin "replay", which is not in this build.', { code: 'missing-plugin' });
}
