import { build, clockTime, type Host } from '@fourship/core/sim';
import { shell, type Screen } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { WatchOptions } from '../contract/index.ts';
import { Viewer } from './viewer/viewer.ts';

const transportScreen: Screen<{ readonly viewer: Viewer; readonly leave: () => void }> = {
  id: 'replay-viewer',
  kind: 'bar',
  load: () => import('./viewer/transport.tsx'),
};

/** Opens a replay in the viewer. One that cannot be played throws, before the player is asked to leave anything. */
export async function watchReplay(host: Host, file: Uint8Array, options: WatchOptions): Promise<void> {
  const { what, time, snapshot, afterwards, onClose } = options;
  const game = host.get(shell);
  const viewer = new Viewer(host.get(build).sim, file, what, snapshot);
  const { replay } = viewer;
  // A chosen moment waits to be played, or it would be over before the picture had loaded.
  if (time !== undefined && time > replay.start.time) {
    viewer.pause();
    viewer.seek(time);
  }
  if (!(await game.mayLeave())) return viewer.dispose();
  const leave = (): void => {
    game.quit();
    afterwards?.();
  };
  game.play(viewer, { observed: false, pausable: false });
  game.open(transportScreen, { viewer, leave }, { onBack: leave, onClose });
  if (!replay.cutShort) return;
  game.notify(
    t('{what} is cut short: it plays as far as it is whole, to {time}.', { what, time: clockTime(replay.end.time) }),
  );
}
