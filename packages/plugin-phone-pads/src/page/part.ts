import type { PadView } from '../protocol/pad-view.ts';
import type { PhoneMessage } from '../protocol/phone-messages.ts';

/** A piece of the page. It is given the parts of the view that have changed, and the whole of it. */
export type Part = (changed: Partial<PadView>, view: PadView) => void;

/** Says something to the screen. */
export type Say = (message: PhoneMessage) => void;
