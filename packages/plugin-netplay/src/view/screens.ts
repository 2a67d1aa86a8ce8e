import type { Screen, Shell } from '@fourship/core/view';
import { reloadInto } from './held-seat.ts';
import type { Visit } from './visit.ts';

/** How the Online menu opens. */
export interface OnlineMenuParams {
  /** An invitation to take up at once. */
  readonly code?: string;
  /** Why the player is back here. */
  readonly problem?: string;
  readonly back: () => void;
}

const onlineMenu: Screen<OnlineMenuParams> = {
  id: 'online',
  kind: 'menu',
  load: () => import('./online-menu.tsx'),
};

/** Opens the menu where a player opens a room or joins one. Backing out of it declines any invitation in the address. */
export function openOnlineMenu(shell: Shell, params: Omit<OnlineMenuParams, 'back'>): void {
  const back = (): void => {
    reloadInto(undefined);
    close();
  };
  const close = shell.open(onlineMenu, { ...params, back }, { onBack: back });
}

/** The room's invitation and its four slots: before a run, between runs, and over one from the pause menu. */
export const lobbyScreen: Screen<Visit> = { id: 'lobby', kind: 'menu', load: () => import('./lobby.tsx') };
