import { t } from '@fourship/kit/sim';
import type { InputHub } from '@fourship/kit/view';
import type { Devices } from './devices.ts';
import type { Pad } from './pad.ts';

/** Frames can be slow, and a tap on a pad between two of them must not be missed. */
const POLL_MS = 16;

/** What the browser says of its pads now. */
export function readPads(): readonly (Gamepad | null)[] {
  try {
    return Array.from(navigator.getGamepads());
  } catch {
    // It is missing from some insecure pages, and throws in a frame that has not been allowed it.
    return [];
  }
}

/** Tells the hub of the pads and presses that the poller finds. */
export function followPads(devices: Devices, hub: InputHub, notify: (message: string) => void): void {
  const introduced = new WeakSet<Pad>();
  devices.poller.unplugged.on((pad) => hub.disconnect(pad));
  devices.poller.pressed.on(({ pad, control, command }) => {
    hub.connect(pad);
    if (control !== undefined && devices.capture?.(pad, control)) return;
    if (control !== undefined && !Object.values(pad.bindings()).some((list) => list.includes(control))) return;
    if (!introduced.has(pad) && pad.needsMapping())
      notify(t('This pad’s layout is unknown. Map it in Settings, under Controls.'));
    introduced.add(pad);
    hub.press(pad, command, control === undefined);
  });
}

/** The browser's gamepads. */
export function startPads(devices: Devices, hub: InputHub, notify: (message: string) => void): void {
  const poll = (): void => devices.poller.poll(readPads(), performance.now());
  followPads(devices, hub, notify);
  hub.onFrame(poll);
  setInterval(poll, POLL_MS);
  addEventListener('gamepaddisconnected', ({ gamepad }: Partial<GamepadEvent>) => {
    if (gamepad) devices.poller.disconnect(gamepad.index);
  });
}
