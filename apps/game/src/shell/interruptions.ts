import type { Host } from '@fourship/core/sim';
import { msg, onChange } from '@fourship/kit/sim';
import { gameCrew } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { gameSession } from '../loop/session.ts';
import { gameStage } from '../stage/create-stage.ts';
import { gameShell } from './game-shell.ts';
import { gameNotices } from './notices.ts';
import { screenStack } from './screen-stack.ts';

/** Pauses a local run when its players cannot see or steer it. An `embedded` page is expected to lose the focus. */
export function handleInterruptions({ get }: Host, embedded: boolean): void {
  const [session, crew, notices] = [get(gameSession), get(gameCrew), get(gameNotices)];

  function pause(): void {
    const { driver, options } = session;
    const flown = driver?.send !== undefined || driver?.localPilots.some((slot) => driver.isHuman(slot));
    if (options?.pausable && flown && !get(screenStack).covered) get(gameShell).pause(undefined);
  }

  if (!embedded) addEventListener('blur', pause);
  document.addEventListener('visibilitychange', () => (document.hidden ? pause() : undefined));

  get(gameDevices).disconnected.on((pad) => {
    const everyPadGone = crew.players.every((player) => crew.hasLostDevice(player));
    if (everyPadGone && crew.playerOf(pad) !== undefined) pause();
  });

  const { lost } = get(gameStage);
  onChange(lost, (isLost) => {
    session.blind = isLost;
    const advice = msg('The picture was lost. If the browser does not bring it back, reload the page.');
    notices.pin('context', isLost ? advice : undefined);
    if (isLost) pause();
  });
}
