import type { Driver } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';

/** What the joiners' prompt is opened with. */
export interface JoinersParams {
  readonly driver: Driver;
  /** The slots of those who are choosing. */
  readonly choosing: Signal<readonly number[]>;
  readonly done: (slot: number) => void;
}

/** The slots of the people at this screen, in order. */
export function humansOf(driver: Driver): number[] {
  return driver.run.pilots.slots.filter(({ slot, present }) => present && driver.isHuman(slot)).map(({ slot }) => slot);
}
