import {
  defineService,
  defineSlot,
  type Frame,
  type Host,
  type Run,
  type Service,
  type Slot,
} from '@fourship/core/sim';

/**
 * Told once of each run that a driver has flown to its end in secret, where observers hear of it late or never. Only for
 * what shows a player nothing, such as a report or a payment.
 */
export const secretRunCounters: Slot<(host: Host, run: Run, byHand: boolean, frames: readonly Frame[]) => void> =
  defineSlot('kit.secret-run-counters');

/** Told of each bug that the game has caught. `plugin` is the one that was switched off for it, if one was. */
export const faultListeners: Slot<(host: Host, error: unknown, plugin?: string) => void> =
  defineSlot('kit.fault-listeners');

/** Call it with players' names and room codes as they are learned, and no error report will hold them. */
export const keepPrivate: Service<(words: readonly string[]) => void> = defineService<
  (words: readonly string[]) => void
>('kit.keep-private', () => undefined);
