import { defineService, type Host, type Service } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';

/** The hull that each co-pilot has switched to, by player, so that "Play again" keeps it. */
export const picks: Service<Map<number, string>> = defineService('hangar.picks');

/** A pick is forgotten when its player leaves: the next to join starts with P1's hull. */
export function createPicks(host: Host): Map<number, string> {
  const picked = new Map<number, string>();
  const devices = host.get(controls);
  devices.onChange(() => {
    for (const player of picked.keys()) if (!devices.players.includes(player)) picked.delete(player);
  });
  return picked;
}
