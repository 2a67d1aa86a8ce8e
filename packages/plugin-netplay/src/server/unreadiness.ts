import type { Host } from '@fourship/core/sim';
import { startedRooms } from './started-rooms.ts';

/** Why this process's rooms should be sent no more players. One that is merely full still serves, and passes rooms on. */
export function unreadinessOfRooms(host: Host): string[] {
  const { current } = host.get(startedRooms);
  if (!current) return ['starting'];
  const causes = {
    store: [...current.local.hosted].some(({ fault }) => fault !== undefined),
    overloaded: current.scheduler.slowed > 0,
    draining: current.placement.draining,
  };
  return Object.entries(causes).flatMap(([cause, applies]) => (applies ? cause : []));
}
