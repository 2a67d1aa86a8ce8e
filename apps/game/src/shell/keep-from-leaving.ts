import type { Host } from '@fourship/core/sim';
import { onChange } from '@fourship/kit/sim';
import { questionForRun } from '@fourship/kit/view';
import { gameSession } from '../loop/session.ts';
import { pauseScreen, titleScreen } from '../screens/index.ts';
import { backActionOf } from './back-action.ts';
import { catchBrowserBack } from './browser-back.ts';
import { gameShell } from './game-shell.ts';
import { screenStack } from './screen-stack.ts';

/** Keeps the browser's own buttons from ending a run: Back pauses it, and a reload or closing the tab asks first. */
export function keepFromLeaving({ get }: Host, screens: HTMLElement): void {
  const [stack, session, shell] = [get(screenStack), get(gameSession), get(gameShell)];

  const arm = catchBrowserBack({
    wanted: () => session.driver !== undefined || stack.open.some(({ screen }) => screen.id !== titleScreen.id),
    goBack() {
      // Esc resumes from here, but somebody who keeps going back wants out, and not to be thrown into the fight.
      if (stack.top?.screen.id === pauseScreen.id) return void shell.leave();
      const back = stack.top?.ready ? backActionOf(stack.top, screens) : undefined;
      if (back) back();
      else shell.pause(undefined);
    },
  });
  onChange(stack.screens, arm);
  session.jumped.on(arm);

  addEventListener('beforeunload', (event) => {
    // A room holds its seats through a reload.
    if (!session.options?.pausable || !questionForRun(session.driver, session.options)) return;
    event.preventDefault();
    shell.pause(undefined);
  });
}
