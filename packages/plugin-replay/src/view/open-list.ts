import type { Host } from '@fourship/core/sim';
import { shell, type Screen } from '@fourship/core/view';

const listScreen: Screen<{ readonly reopen: () => void }> = {
  id: 'replays',
  kind: 'menu',
  load: () => import('./list/list-screen.tsx'),
};

/** Opens the Replays screen. */
export function openList(host: Host): void {
  host.get(shell).open(listScreen, { reopen: () => openList(host) });
}
