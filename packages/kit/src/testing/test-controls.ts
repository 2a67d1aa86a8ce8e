import { MAX_PILOTS, NEUTRAL_INPUT, type Input } from '@fourship/core/sim';
import type { Controls, DeviceKind } from '@fourship/core/view';
import { createChannel } from '../sim/observing.ts';

/** Players whose hands are a test's. */
export interface TestControls extends Controls {
  /** What each player is holding down, by player. */
  readonly inputs: Partial<Input>[];
  readonly rumbles: { readonly slot: number; readonly strength: number; readonly seconds: number }[];
  /** Changes who is there and what they hold, by player. */
  seat(devices: readonly (DeviceKind | undefined)[]): void;
}

/** One player on the keyboard, until `seat` says otherwise. */
export function createTestControls(): TestControls {
  const changed = createChannel();
  let devices: readonly (DeviceKind | undefined)[] = ['keyboard'];
  let slots: readonly (number | undefined)[] = Array.from({ length: MAX_PILOTS }, (_, player) => player);
  const holding = (player: number, device: DeviceKind | undefined): void =>
    controls.seat(Object.assign([...devices], { [player]: device }));

  const controls: TestControls = {
    inputs: [],
    rumbles: [],
    joinable: true,
    joinButton: 'A',
    get players() {
      return devices.flatMap((device, player) => (device ? [player] : []));
    },
    seat(next) {
      devices = next;
      changed.emit();
    },
    addArrowsPlayer() {
      const free = [...devices, undefined].indexOf(undefined);
      if (devices.includes('arrows') || free >= MAX_PILOTS) return undefined;
      holding(free, 'arrows');
      return free;
    },
    removePlayer(player) {
      if (controls.players.length > 1) holding(player, undefined);
    },
    read: (player) => ({ ...NEUTRAL_INPUT, ...controls.inputs[player] }),
    assign: (next) => void (slots = next),
    deviceOf: (slot) => devices[slot === undefined ? controls.players[0] : slots.indexOf(slot)],
    hint: (action) => action,
    rumble: (slot, strength, seconds) => void controls.rumbles.push({ slot, strength, seconds }),
    onChange: changed.on,
  };
  return controls;
}
