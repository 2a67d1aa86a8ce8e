import { pilotName, t } from '@fourship/kit/sim';
import type { RoomClient } from '../client/room-client.ts';
import { FULL_PACE, type Lobby } from '../protocol/lobby.ts';
import { REFUSALS } from '../protocol/refusals.ts';

/** What a player in `seat` should be told, mid-run, of a change in the lobby. */
export function newsOf(before: Lobby, after: Lobby, seat: number): string[] {
  const news = after.slots.flatMap((now, slot) => {
    const was = before.slots[slot];
    if (now.seat === seat || (now.seat === 0 && was.seat === 0)) return [];
    if (now.seat === 0) return t('{name} left.', { name: pilotName(slot, was.name) });
    const name = pilotName(slot, now.name);
    if (now.seat !== was.seat) return t('{name} joined.', { name });
    return was.connected && !now.connected ? t('{name} lost the connection.', { name }) : [];
  });
  if (after.host === seat && before.host !== seat) news.push(t('You are the host now.'));
  const warning = before.draining ? undefined : drainWarning(after);
  return warning ? [...news, warning] : news;
}

/** What every player in a room is told while the server drains. */
export function drainWarning({ draining }: Lobby): string | undefined {
  return draining ? t('The server is going down for maintenance soon, and this room may be cut off.') : undefined;
}

/** What the players of a room that has been slowed are told. */
export function slownessOf({ pace = FULL_PACE }: Lobby): string | undefined {
  return pace < FULL_PACE
    ? t('The server is overloaded, so this room runs slowly. Your connection is fine.')
    : undefined;
}

/** Why the room cannot go on for this screen just now, if it cannot. */
export function obstacleOf({ connection, lobby, seated }: RoomClient): string | undefined {
  const connected = connection.status === 'connected' && !lobby.resuming;
  const cause = connected ? lobby.trouble : connection.obstacle;
  if (cause === 'disk-full' || cause === 'cannot-save') return t(REFUSALS[cause].message);
  if (cause === 'server-full') return t('The server is full. You will be back in as soon as it has space.');
  return connected ? undefined : seated > 0 ? t('Reconnecting… Your seat is held.') : t('Reconnecting…');
}
