import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { gameCrew } from '../input/crew.ts';

/** What flies a seat that is taken. Until the first player has a device of their own, the first pad is theirs too. */
export function describeSeat({ get }: Host, slot: number): string {
  const crew = get(gameCrew);
  const seat = crew.seats[slot];
  if (seat?.kind !== 'player') return t('Bot');
  if (crew.hasLostDevice(slot)) return seat.device?.returns ? t('Away') : t('Unplugged');
  return seat.device?.name ?? (get(controls).deviceOf() === 'touch' ? t('Touch or pad') : t('Keyboard or pad'));
}
