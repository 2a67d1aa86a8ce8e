import { joinCommand, leaveCommand, parkCommand, tuneCommand, type Frame } from '@fourship/core/sim';
import { summonCommand, switchGunCommand, switchHullCommand } from '@fourship/plugin-survival/contract';
import { refused, type Reason } from '../../shared/reasons.ts';

const NEVER = new Map<string, Reason>([
  [tuneCommand.type, 'tuned'],
  [summonCommand.type, 'summoned'],
  [joinCommand.type, 'crew-changed'],
  [switchHullCommand.type, 'crew-changed'],
  [switchGunCommand.type, 'crew-changed'],
]);

/** A parked ship takes no harm, so only a room may say that its player has gone. */
const ONLY_IN_ROOMS = [leaveCommand.type, parkCommand.type];

/** Refuses a frame with a command that no pilot has on a board, whether or not the run would have obeyed it. */
export function checkCommands({ commands }: Frame, inRoom: boolean): void {
  for (const { type, pilot } of commands) {
    const reason = NEVER.get(type);
    if (reason) throw refused(reason);
    if (pilot !== undefined || inRoom) continue;
    // Any other command from the driver is some plugin's way to steer a run from outside.
    throw refused(ONLY_IN_ROOMS.includes(type) ? 'crew-changed' : 'tuned');
  }
}
