import type { Screen } from '@fourship/core/view';
import type { Viewer } from './viewer/viewer.ts';

/** The stored runs. */
export const listScreen: Screen = { id: 'replays', kind: 'menu', load: () => import('./list/list-screen.tsx') };

/** The viewer's controls. */
export const transportScreen: Screen<{ readonly viewer: Viewer; readonly leave: () => void }> = {
  id: 'replay-viewer',
  kind: 'bar',
  load: () => import('./viewer/transport.tsx'),
};
