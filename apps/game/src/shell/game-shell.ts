import { defineService, type Service } from '@fourship/core/sim';
import type { Shell } from '@fourship/core/view';
import type { Leaving } from '@fourship/kit/view';

/** The shell, as the app's own input and menus hold it. */
export interface GameShell extends Shell, Leaving {
  /** Puts the title under whatever is open, with bots flying behind it. */
  showTitle(): void;
  /** Opens the pause menu for a pilot, if a run is on and no menu is. */
  pause(slot: number | undefined): void;
  togglePause(slot: number | undefined): void;
  /** Goes back to the title, if nothing would be lost or the player agrees. */
  leave(): Promise<void>;
}

/** The shell with the app's own controls. */
export const gameShell: Service<GameShell> = defineService('game.shell');
