import { controls, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameCrew, isPad, type Device } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { nameOfDevice } from './device-names.ts';
import { useChanges } from './use-changes.ts';

/** Moves one player to any device. Whoever has it gets theirs in exchange. */
export function DevicePicker({ host, params: { player }, close }: ScreenProps<{ readonly player: number }>): VNode {
  const [crew, devices] = [host.get(gameCrew), host.get(gameDevices)];
  useChanges(devices.used.on);
  useChanges(devices.poller.unplugged.on);
  const choices: Device[] = [
    'keyboard',
    'arrows',
    ...(navigator.maxTouchPoints > 0 ? (['touch'] as const) : []),
    ...devices.poller.pads,
  ];

  function moveTo(device: Device): void {
    crew.move(player, device);
    close();
  }

  useLayoutEffect(() => {
    devices.capture = (device, control) => {
      const takes = isPad(device) && crew.playerOf(device) === undefined && device.bindings().confirm.includes(control);
      if (takes) moveTo(device);
      return takes;
    };
    return () => (devices.capture = undefined);
  }, []);

  return (
    <div class={`panel p${player + 1}`}>
      <h1>Move P{player + 1}</h1>
      <p class="muted">
        Press {host.get(controls).joinButton} on a free pad, or choose a device. Taking another pilot’s swaps the two.
      </p>
      <div class="grid">
        {choices.map((device) => {
          const holder = crew.playerOf(device);
          return (
            <button key={nameOfDevice(device)} onClick={() => moveTo(device)}>
              {nameOfDevice(device)} {holder !== undefined && <span class={`chip p${holder + 1}`}>P{holder + 1}</span>}
            </button>
          );
        })}
      </div>
      <div class="row">
        <button onClick={close}>Back</button>
      </div>
    </div>
  );
}
