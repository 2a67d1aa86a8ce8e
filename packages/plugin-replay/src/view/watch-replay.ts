import { build, clockTime, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { readReplay } from '../sim/read-replay.ts';
import { listScreen, transportScreen } from './screens.ts';
import { Viewer } from './viewer/viewer.ts';

/** Opens a replay in the viewer. One that cannot be played throws, before anything on screen has changed. */
export function watchReplay(host: Host, file: Uint8Array, what: string): void {
  const game = host.get(shell);
  const plugins = host.get(build).sim;
  const replay = readReplay(plugins, file, what);
  const viewer = new Viewer(plugins, replay);
  const leave = (): void => {
    game.quit();
    game.open(listScreen, undefined);
  };
  game.play(viewer, { observed: false, pausable: false });
  game.open(transportScreen, { viewer, leave }, { onBack: leave });
  if (replay.cutShort)
    game.notify(`${what} is cut short: it plays as far as it is whole, to ${clockTime(replay.end.time)}.`);
}
