import { t } from '@fourship/kit/sim';
import type { InputHub } from '@fourship/kit/view';
import type { Devices } from './devices.ts';
import type { Pad } from './pad.ts';
import { POLL_MS, readPads } from './read-pads.ts';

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

/** Shows the poller a reading from before it had started, unless that pad has gone since. */
export function pressAgain({ poller }: Devices, earlier: Gamepad): void {
  const isSame = (reading: Gamepad | null): boolean => reading?.index === earlier.index && reading.id === earlier.id;
  poller.poll(
    readPads().map((reading) => (isSame(reading) ? earlier : reading)),
    performance.now(),
  );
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
