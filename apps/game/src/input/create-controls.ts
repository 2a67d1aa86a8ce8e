import { Button, clamp, defineService, NEUTRAL_INPUT, type Host, type Service } from '@fourship/core/sim';
import type { Controls } from '@fourship/core/view';
import { gamePicture } from '../loop/picture.ts';
import { gameSession } from '../loop/session.ts';
import { gameSettings } from '../settings/store.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { createSignal } from '../signal.ts';
import { gameCrew, isGone, isPad, SLOTS, type Device } from './crew.ts';
import { gameDevices } from './devices.ts';
import { keyHint, padHint, TOUCH_HINTS } from './hints.ts';
import { createPlayerReader } from './read-player.ts';

/** The controls, as the shell holds them. */
export interface GameControls extends Controls {
  /** The characters on the player's keys, by code, where the browser tells. */
  layout: ReadonlyMap<string, string> | undefined;
  /** The roster slot that a device flies. */
  slotOf(device: Device): number | undefined;
}

/** The controls with the app's own questions. */
export const gameControls: Service<GameControls> = defineService('game.controls');

/** Each player flies the roster slot of the same number. */
export const OWN_SLOTS: readonly number[] = SLOTS;

/** Reads the crew's devices as the players' inputs. */
export function createControls({ get }: Pick<Host, 'get'>): GameControls {
  const [crew, devices, stack, settings] = [get(gameCrew), get(gameDevices), get(screenStack), get(gameSettings)];
  const [picture, session] = [get(gamePicture), get(gameSession)];
  const readers = OWN_SLOTS.map(() => createPlayerReader(devices));
  const changed = createSignal();
  let slots: readonly (number | undefined)[] = OWN_SLOTS;
  let joinable = true;
  let described = '';

  function heldBy(player: number): Device[] {
    const own = crew.seats[player]?.device;
    return [...new Set<Device>(['keyboard', 'touch', own ?? 'keyboard'])].filter(
      (one) => crew.playerOf(one) === player,
    );
  }

  function inHand(slot: number | undefined): Device | undefined {
    if (slot === undefined) return devices.recent.at(0) ?? 'keyboard';
    const seats = crew.players.filter((player) => slots[player] === slot).map((player) => crew.seats[player]);
    const present = seats.filter((seat) => !isGone(seat?.device));
    if (present.length === 0) return undefined;
    return devices.recent.find((device) => controls.slotOf(device) === slot) ?? present[0]?.device ?? 'keyboard';
  }

  /** Devices are used many times a second, but listeners hear only of what they could show. */
  function announceIfChanged(): void {
    const held = [undefined, ...OWN_SLOTS].map((slot) => [controls.deviceOf(slot), controls.hint('warp', slot)]);
    const now = [controls.joinButton, ...held].join();
    if (now !== described) changed.emit();
    described = now;
  }

  const controls: GameControls = {
    layout: undefined,
    get players() {
      return crew.players;
    },
    get joinable() {
      return joinable;
    },
    set joinable(now) {
      joinable = now;
      changed.emit();
    },
    get joinButton() {
      const { pads } = devices.poller;
      const pad = pads.find((one) => crew.playerOf(one) === undefined) ?? pads.at(0);
      return pad ? padHint('confirm', pad) : 'A';
    },
    addArrowsPlayer() {
      if (crew.playerOf('arrows') !== undefined) return undefined;
      return crew.join('arrows');
    },
    removePlayer: (player) => crew.remove(player),
    read(player) {
      if (!crew.players.includes(player)) return { ...NEUTRAL_INPUT };
      const slot = slots[player];
      const input = readers[player].read(heldBy(player), () => (slot === undefined ? undefined : picture.locate(slot)));
      if (stack.covered) return { ...NEUTRAL_INPUT };
      // In a room the run goes on behind a menu, and the gun keeps the ship alive.
      return stack.takesControlsOf(slot) ? { ...NEUTRAL_INPUT, buttons: Button.autoAim } : input;
    },
    assign(next) {
      slots = [...next];
      changed.emit();
    },
    slotOf(device) {
      const player = crew.playerOf(device);
      return player === undefined ? undefined : slots[player];
    },
    deviceOf(slot) {
      const device = inHand(slot);
      return isPad(device) ? 'pad' : device;
    },
    hint(action, slot) {
      const device = inHand(slot) ?? inHand(undefined) ?? 'keyboard';
      if (isPad(device)) return padHint(action, device);
      if (device === 'touch') return TOUCH_HINTS[action];
      const split = crew.playerOf('arrows') !== undefined;
      return keyHint(action, { side: device, split, bindings: devices.keyboard.bindings(device) }, controls.layout);
    },
    rumble(slot, strength, seconds) {
      const device = inHand(slot);
      const wanted = settings.current.rumble && !stack.covered && session.driver?.isHuman(slot);
      if (wanted && isPad(device)) device.rumble(clamp(strength, 0, 1), seconds);
    },
    onChange: changed.on,
  };

  const flush = (): void => crew.players.forEach((player) => readers[player].flush(heldBy(player)));
  stack.changed.on(() => {
    flush();
    if (stack.covered) for (const pad of devices.poller.pads) pad.rumble(0, 0);
  });
  devices.used.on(announceIfChanged);
  crew.changed.on(changed.emit);
  settings.changed.on(changed.emit);
  return controls;
}
