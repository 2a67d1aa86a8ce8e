import { isGone, isPad, type Device, type Seat } from '../input/crew.ts';

const NAMES = { keyboard: 'Keyboard', arrows: 'Arrow keys', touch: 'Touch' };

/** What a device is called in menus. */
export function nameOfDevice(device: Device): string {
  return isPad(device) ? `Pad ${device.index + 1}` : NAMES[device];
}

/** What flies a seat. `inHand` stands in for a first player who has no device of their own yet. */
export function describeSeat({ kind, device }: Seat, inHand: 'keyboard' | 'touch'): string {
  if (kind !== 'player') return 'Bot';
  return isGone(device) ? 'Unplugged' : nameOfDevice(device ?? inHand);
}
