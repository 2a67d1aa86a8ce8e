import type { Host, Run } from '@fourship/core/sim';
import { couch, shell } from '@fourship/core/view';
import { pinOf } from '../shared/pin.ts';

/** The run on show, if it is a board's and this screen flew it from its start. One that was taken over is not. */
export function ownBoardRun({ get }: Host): Run | undefined {
  const { driver } = get(shell);
  const pin = driver && pinOf(driver.run.setup);
  if (!pin) return undefined;
  return (pin.roomRun === undefined ? get(couch).started(driver.run) : driver.earns) ? driver.run : undefined;
}
