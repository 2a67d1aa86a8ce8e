import type { Screen } from '@fourship/core/view';
import type { Visit } from './visit.ts';

/** How the Online menu opens. */
export interface OnlineMenuParams {
  /** An invitation to take up at once. */
  readonly code?: string;
  /** Why the player is back here. */
  readonly problem?: string;
}

/** Where a player opens a room or joins one. */
export const onlineMenu: Screen<OnlineMenuParams> = {
  id: 'online',
  kind: 'menu',
  load: () => import('./online-menu.tsx'),
};

/** The room's invitation and its four slots: before a run, between runs, and over one from the pause menu. */
export const lobbyScreen: Screen<Visit> = { id: 'lobby', kind: 'menu', load: () => import('./lobby.tsx') };
