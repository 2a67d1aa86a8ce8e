import type { Host } from '@fourship/core/sim';
import { onChange, pilotName, t } from '@fourship/kit/sim';
import { inputSources, type InputDevice, type InputHub } from '@fourship/kit/view';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { gameSession } from '../loop/session.ts';
import { gameControls } from './create-controls.ts';
import { gameCrew } from './crew.ts';
import { gameDevices } from './devices.ts';

/** Decides whose each of a plugin's devices is as it is pressed, and passes on the presses that were not spent on that. */
export function createHub({ get }: Host, plugin: string, notify: (message: string) => void): InputHub {
  const [devices, crew, controls, faults] = [get(gameDevices), get(gameCrew), get(gameControls), get(pluginFaults)];
  const { connected, recent } = devices;
  const own = new Set<InputDevice>();

  function join(pad: InputDevice, wanted?: number): void {
    const slot = crew.join(pad, wanted);
    if (slot === undefined) notify(t('The crew is full: a run has at most 4 pilots.'));
    else notify(t('{pilot} joined.', { pilot: pilotName(slot) }));
  }

  /** Returns whether the press was spent. */
  function claim(pad: InputDevice, wanted?: number): boolean {
    if (devices.takeFreePad) {
      devices.takeFreePad(pad);
      return true;
    }
    const reclaimed = crew.reclaim(pad, controls.joinable);
    if (reclaimed !== undefined) {
      notify(t('{pilot} is back.', { pilot: pilotName(reclaimed) }));
      return true;
    }
    const [first] = crew.players;
    if (((wanted ?? first) === first || !controls.joinable) && crew.settle(pad)) return false;
    // A continued run may be closed, and still have a ship whose own pad has not come back.
    const hasSeat = controls.joinable || crew.seats.some((seat) => seat?.awaits);
    if (hasSeat) join(pad, controls.joinable ? wanted : undefined);
    // Where nobody can join, the player who picks up a pad wants to fly with it.
    else if (crew.seats[first]?.device?.kind !== 'pad') crew.move(first, pad);
    return hasSeat;
  }

  const hub: InputHub = {
    connect(device) {
      if (connected.peek().includes(device) || faults.off.peek().has(plugin)) return;
      own.add(device);
      devices.readers.set(device, () => faults.guard(plugin, () => device.sample()));
      connected.value = [...connected.peek(), device];
    },
    disconnect(device) {
      if (!own.delete(device)) return;
      for (const list of [connected, recent]) list.value = list.peek().filter((other) => other !== device);
      devices.disconnected.emit(device);
      const player = crew.playerOf(device);
      if (player === undefined) return;
      const values = { pilot: pilotName(player), button: device.hint('confirm') };
      if (device.returns) return notify(t('{pilot} is out of touch. The ship waits for them.', values));
      notify(t('{pilot}’s pad is unplugged. Press {button} on any free pad to take the ship back.', values));
    },
    press(device, command, repeat = false) {
      if (faults.off.peek().has(plugin)) return;
      hub.connect(device);
      const free = device.kind === 'pad' && crew.playerOf(device) === undefined;
      const spent = free && command === 'confirm' && claim(device);
      if (free && command !== 'confirm') crew.settle(device);
      if (free && command === 'confirm') controls.spendPresses(device);
      if (recent.peek()[0] !== device) recent.value = [device, ...recent.peek().filter((other) => other !== device)];
      devices.used.emit();
      if (command && !spent) devices.commands.emit({ device, command, repeat });
    },
    join(device, player) {
      hub.connect(device);
      if (!own.has(device)) return false;
      if (crew.playerOf(device) === undefined) claim(device, player);
      const seated = crew.playerOf(device) !== undefined;
      if (seated) hub.press(device);
      return seated;
    },
    leave(device) {
      const player = crew.playerOf(device);
      if (player !== undefined) {
        crew.unhand(player);
        // The title always has a first player.
        if (player > 0 || get(gameSession).driver) crew.remove(player);
      }
      hub.disconnect(device);
    },
    playerOf: (device) => crew.playerOf(device),
    slotOf: (device) => controls.slotOf(device),
    onFrame: (listener) => void devices.beforeFrame.on(() => faults.guard(plugin, listener)),
  };
  onChange(faults.off, (off) => off.has(plugin) && own.forEach((device) => hub.disconnect(device)));
  return hub;
}

/** Starts every source of input, the app's own first. */
export function startInputSources(host: Host, notify: (message: string) => void): void {
  for (const { plugin, value: source } of host.owned(inputSources)) {
    void host.get(pluginFaults).attempt(plugin, async () => source.start(host, createHub(host, plugin, notify)));
  }
}
