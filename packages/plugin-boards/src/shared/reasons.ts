import type { FourshipError } from '@fourship/core/sim';
import { msg, refusal, type MessageValues } from '@fourship/kit/sim';

/** Why an entry is refused, by code. A verdict keeps the code, so that each reader gets it in their own language. */
const REASONS = {
  'no-board': msg('There is no board "{board}" on this server.'),
  'no-row': msg('That row is no longer on the board.'),
  'board-closed': msg('That board has closed.'),
  'bad-name': msg('A name has from 1 to {most} characters that can be printed.'),
  'name-refused': msg('That name is not allowed here. Choose another.'),
  barred: msg('This server takes no more entries from you.'),
  'queue-full': msg('The server has too many runs to check. Come back in {seconds, number} s.'),
  unreadable: msg('The file cannot be read. {cause}'),
  classic: msg('A classic replay has no setup, so it cannot prove a board’s run.'),
  'cut-short': msg('The replay is damaged: it is cut short.'),
  snapshot: msg('The replay starts from a snapshot or skips to one, so not all of the run is in it.'),
  'other-seed': msg('The run has the seed {seed}, and the board’s is {wanted}.'),
  'changed-value': msg('The run’s setup is not the board’s: {key} was changed.'),
  loadout: msg('A pilot brought a loadout of their own, and a board gives everybody the same.'),
  bots: msg('A run with bots is taken only from an operator, with an editor’s token.'),
  slowed: msg('A run at a slower game speed stays off the boards.'),
  'room-slowed': msg('The server was overloaded and slowed the room, so the run stays off the boards.'),
  'not-crew': msg('Only the crew who flew a room’s run can enter it.'),
  tuned: msg('The run has a tuning command, which changes the board’s values.'),
  summoned: msg('The run has a summoning command.'),
  'crew-changed': msg('The crew or their ships changed during the run.'),
  mismatch: msg('The replay is damaged: at {time} it does not fly as it was recorded.'),
  unfinished: msg('The run was left before it was won or lost.'),
  'too-long': msg('The run is too long: a board takes at most {minutes} minutes.'),
  'too-costly': msg('The run takes more time or memory to check than the server allows.'),
  'not-checked': msg('The server failed to check the run. Tell whoever runs it.'),
  'room-run-lost': msg('The server no longer has all of that room’s run.'),
  duplicate: msg('That flight is on the board already.'),
  'row-hidden': msg('An operator has taken that flight off the board.'),
} as const;

/** The code of a reason. */
export type Reason = keyof typeof REASONS;

/** Whether a code is one of the boards' own. */
export function isReason(code: string): code is Reason {
  return Object.hasOwn(REASONS, code);
}

/** The error for a reason. */
export function refused(code: Reason, values?: MessageValues): FourshipError {
  return refusal(code, REASONS[code], values);
}
