import { defineService, type Service } from '@fourship/core/sim';
import type { ReadonlySignal, Signal } from '@fourship/kit/sim';
import type { Phone } from './phone.ts';

/** The phones of this screen, as its menus need them. */
export interface GatheredPhones {
  /** What the QR code holds. Undefined while the server cannot be reached. */
  readonly link: ReadonlySignal<string | undefined>;
  readonly phones: ReadonlySignal<readonly Phone[]>;
  /** The roster slot that a phone flies. */
  slotOf(phone: Phone): number | undefined;
  /** Puts a phone out, and changes the code so that it stays out. */
  remove(phone: Phone): void;
  /** Those that have joined stay, and the old code lets nobody else in. */
  changeCode(): void;
}

/** Empty until its code has loaded. */
export const gatheredPhones: Service<Signal<GatheredPhones | undefined>> = defineService('phone-pads.gathered');
