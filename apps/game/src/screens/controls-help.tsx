import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import type { VNode } from 'preact';
import { gameDevices } from '../input/devices.ts';
import { listControls } from '../input/list-controls.ts';

/** How to play, on the device that this pilot holds. Touch buttons say it themselves. */
export function ControlsHelp({ host, slot, alone }: { host: Host; slot: number; alone: boolean }): VNode | null {
  const input = host.get(controls);
  if ((input.deviceOf(slot) ?? 'touch') === 'touch') return null;
  return (
    <p class="hints controls-help" data-testid="controls-help">
      {listControls(host.get(gameDevices).scheme, (action) => input.hint(action, slot), alone).map(
        ({ label, control }) => (
          <span key={label}>
            <kbd>{control}</kbd> {label}
          </span>
        ),
      )}
    </p>
  );
}
