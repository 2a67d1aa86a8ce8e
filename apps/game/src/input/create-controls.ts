import { clamp, defineService, NEUTRAL_INPUT, type Host, type Point, type Service } from '@fourship/core/sim';
import type { Controls } from '@fourship/core/view';
import { AUTO_AIM, computed, onChange, signal } from '@fourship/kit/sim';
import type { InputDevice } from '@fourship/kit/view';
import { gameSettings } from '../settings/store.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { combineAssists } from './assists.ts';
import { gameCrew, SLOTS } from './crew.ts';
import { gameDevices } from './devices.ts';
import { createPlayerReader } from './read-player.ts';

/** The controls, as the shell holds them. They are kept in signals, so a screen that asks follows each change. */
export interface GameControls extends Controls {
  /** The roster slot that a device flies. */
  slotOf(device: InputDevice): number | undefined;
  /** What is down on this device does nothing in the game until it is pressed again. */
  spendPresses(device: InputDevice): void;
}

/** The controls with the app's own questions. */
export const gameControls: Service<GameControls> = defineService('game.controls');

/** Each player flies the roster slot of the same number. */
export const OWN_SLOTS: readonly number[] = SLOTS;

/** What the controls ask of the run on show, by roster slot. */
export interface Ships {
  /** Where it is on the screen. */
  locate(slot: number): Point | undefined;
  isHuman(slot: number): boolean;
}

/** Reads the crew's devices as the players' inputs. */
export function createControls(host: Host, ships: Ships): GameControls {
  const { get } = host;
  const assist = combineAssists(host);
  const [crew, devices, stack, settings] = [get(gameCrew), get(gameDevices), get(screenStack), get(gameSettings)];
  const { keyboard, connected, recent, scheme } = devices;
  const slots = signal<readonly (number | undefined)[]>(OWN_SLOTS);
  const joinable = signal(true);
  const readers = SLOTS.map((player) => {
    const held = computed(() => connected.value.filter((device) => crew.playerOf(device) === player));
    return createPlayerReader(devices, held);
  });

  function inHand(slot: number | undefined): InputDevice | undefined {
    if (slot === undefined) return recent.value.at(0) ?? keyboard.sides.keyboard;
    const player = crew.players.find((one) => slots.value[one] === slot && !crew.hasLostDevice(one));
    if (player === undefined) return undefined;
    const used = recent.value.find((device) => controls.slotOf(device) === slot);
    return used ?? crew.seats[player]?.device ?? keyboard.sides.keyboard;
  }

  const hinted = ['confirm', ...scheme.actions.map(({ id }) => id)];
  /** Devices are used many times a second, but listeners hear only of what they could show. */
  const shown = computed(() => {
    const seats = crew.seats.map((seat) => [seat?.kind, seat?.device?.name]);
    const held = [undefined, ...SLOTS].map((slot) => [
      controls.deviceOf(slot),
      hinted.map((action) => controls.hint(action, slot)),
    ]);
    return JSON.stringify([seats, held, slots.value, joinable.value, controls.joinButton, settings.current]);
  });

  const controls: GameControls = {
    get players() {
      return crew.players;
    },
    get joinable() {
      return joinable.value;
    },
    set joinable(now) {
      joinable.value = now;
    },
    get joinButton() {
      const pads = connected.value.filter(({ kind, returns }) => kind === 'pad' && !returns);
      return (pads.find((pad) => crew.playerOf(pad) === undefined) ?? pads.at(0))?.hint('confirm') ?? 'A';
    },
    get awaitingPads() {
      const stranded = crew.stranded(joinable.value);
      const waiting = stranded.length > 0 ? stranded : crew.players.filter((player) => !crew.seats[player]?.device);
      return waiting.flatMap((player) => slots.value[player] ?? []);
    },
    addArrowsPlayer() {
      if (crew.split) return undefined;
      // Or the first pad would take the first player's ship, and not the seat that is offered.
      crew.settle();
      return crew.join(keyboard.sides.arrows);
    },
    removePlayer: (player) => crew.remove(player),
    read(player) {
      if (!crew.players.includes(player)) return { ...NEUTRAL_INPUT };
      const slot = slots.value[player];
      const taken = stack.takesControlsOf(slot);
      const ship = (): Point | undefined => (slot === undefined ? undefined : ships.locate(slot));
      const read = readers[player].read(taken, ship);
      const kind = controls.deviceOf(slot);
      const input = kind && slot !== undefined ? assist.input(read, { kind, slot, player, taken, ship }) : read;
      // A key that has been down since before the run began counts as flying too.
      if (!taken && !crew.seats[player]?.device && (input.moveX !== 0 || input.moveY !== 0)) crew.settle();
      // In a room the run goes on behind a menu, and the game aims for the pilot meanwhile.
      return taken ? { ...NEUTRAL_INPUT, buttons: scheme.aims && !stack.covered ? AUTO_AIM : 0 } : input;
    },
    assign: (next) => void (slots.value = [...next]),
    slotOf(device) {
      const player = crew.playerOf(device);
      return player === undefined ? undefined : slots.value[player];
    },
    spendPresses(device) {
      const player = crew.playerOf(device);
      if (player !== undefined) readers[player].flush(false);
    },
    deviceOf: (slot) => inHand(slot)?.kind,
    hint(action, slot) {
      const device = inHand(slot) ?? inHand(undefined) ?? keyboard.sides.keyboard;
      return assist.hint(action, { kind: device.kind, slot: controls.slotOf(device) }) ?? device.hint(action);
    },
    rumble(slot, strength, seconds) {
      const wanted = settings.current.rumble && !stack.covered && ships.isHuman(slot);
      if (wanted) inHand(slot)?.rumble?.(clamp(strength, 0, 1), seconds);
    },
    onChange: (listener) => onChange(shown, () => listener()),
  };

  onChange(stack.screens, () => {
    // Only a prompt leaves the frames going, so only there can a button be seen to have stayed down.
    for (const reader of readers) reader.flush(!stack.hasMenu && !stack.covered);
    if (stack.covered) for (const device of connected.value) device.rumble?.(0, 0);
  });
  return controls;
}
