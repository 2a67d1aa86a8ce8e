import { msg } from '@fourship/kit/sim';

/** Something that a pilot can say. */
export interface Phrase {
  readonly id: string;
  readonly label: string;
  /** The place that it marks: where the pilot pointed as they pressed, or where their ship is. */
  readonly marks?: 'pointed' | 'ship';
}

/** Round the wheel, clockwise from the top. Each of the four arrows alone reaches one, and Thanks is down and left. */
export const WHEEL: readonly Phrase[] = [
  { id: 'help', label: msg('Help!') },
  { id: 'go', label: msg('Go!'), marks: 'pointed' },
  { id: 'here', label: msg('Here'), marks: 'ship' },
  { id: 'thanks', label: msg('Thanks') },
  { id: 'wait', label: msg('Wait') },
];

/** What a tap says. */
export const PING: Phrase = { id: 'ping', label: msg('Look'), marks: 'pointed' };

/** State names a phrase by its place here. */
export const PHRASES: readonly Phrase[] = [...WHEEL, PING];
