import { controls, type Screen, type ScreenProps } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { defineScreen, type InputDevice } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameCrew } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';

/** Moves one player to any device. Whoever has it gets theirs in exchange. */
function DevicePicker({ host, params: { player }, close }: ScreenProps<{ readonly player: number }>): VNode {
  const [crew, devices, button] = [host.get(gameCrew), host.get(gameDevices), host.get(controls).joinButton];

  function moveTo(device: InputDevice): void {
    crew.move(player, device);
    close();
  }

  useLayoutEffect(() => {
    devices.takeFreePad = moveTo;
    return () => (devices.takeFreePad = undefined);
  }, []);

  return (
    <div class={`panel p${player + 1}`}>
      <h1>{t('Move {pilot}', { pilot: pilotName(player) })}</h1>
      <p class="muted">
        {t('Press {button} on a free pad, or choose a device. Taking another pilot’s swaps the two.', { button })}
      </p>
      <div class="grid">
        {devices.connected.value.map((device) => {
          const holder = crew.playerOf(device);
          return (
            <button key={device} onClick={() => moveTo(device)}>
              {device.name} {holder !== undefined && <span class={`chip p${holder + 1}`}>{pilotName(holder)}</span>}
            </button>
          );
        })}
      </div>
      <div class="row">
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}

/** Moves a player to another device. */
export const deviceScreen: Screen<{ readonly player: number }> = defineScreen('device', 'menu', DevicePicker);
