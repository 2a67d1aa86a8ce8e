import type { Lobby, LobbySlot } from '../protocol/lobby.ts';

/** What to call whoever has a slot. */
export function nameIn({ holder, name }: LobbySlot, slot: number): string {
  return holder === 'bot' ? 'Bot' : name || `Pilot ${slot + 1}`;
}

/** What a player in `seat` should be told, mid-run, of a change in the lobby. */
export function newsOf(before: Lobby, after: Lobby, seat: number): string[] {
  const news = after.slots.flatMap((now, slot) => {
    const was = before.slots[slot];
    if (now.seat === seat) return [];
    if (now.seat !== was.seat) return now.seat === 0 ? `${nameIn(was, slot)} left.` : `${nameIn(now, slot)} joined.`;
    return now.seat !== 0 && was.connected && !now.connected ? `${nameIn(now, slot)} lost the connection.` : [];
  });
  return after.host === seat && before.host !== seat ? [...news, 'You are the host now.'] : news;
}
