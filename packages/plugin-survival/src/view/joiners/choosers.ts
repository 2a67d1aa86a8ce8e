import type { Driver } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';

/** What the joiners' prompt is opened with. */
export interface JoinersParams {
  readonly driver: Driver;
  /** The slots of those who are choosing. */
  readonly choosing: Signal<readonly number[]>;
  readonly done: (slot: number) => void;
}

/** Which of this screen's players flies a slot. In a room, the latest to join may have the lowest. */
export function playerIn(slot: number, driver: Driver, players: readonly number[]): number {
  const flown = driver.localPilots.filter((one) => driver.isHuman(one));
  return players[flown.indexOf(slot)] ?? slot;
}
