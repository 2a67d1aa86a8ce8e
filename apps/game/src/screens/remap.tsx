import type { ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Command } from '../input/bindings.ts';
import { gameControls } from '../input/create-controls.ts';
import { isPad } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { nameOfKey, nameOfPadControl } from '../input/hints.ts';
import type { Side } from '../input/keyboard.ts';
import type { Pad } from '../input/pad.ts';
import { remappingOf } from '../input/remapping.ts';
import { gameSettings } from '../settings/store.ts';
import { nameOfDevice } from './device-names.ts';
import { useChanges } from './use-changes.ts';

const LABELS: Readonly<Record<Command, string>> = {
  up: 'Move up',
  down: 'Move down',
  left: 'Move left',
  right: 'Move right',
  aimUp: 'Aim up',
  aimDown: 'Aim down',
  aimLeft: 'Aim left',
  aimRight: 'Aim right',
  warp: 'Warp',
  decoy: 'Decoy',
  reload: 'Reload',
  interact: 'Revive',
  confirm: 'Confirm',
  back: 'Go back',
  pause: 'Pause',
};

/** Every button of a pad can be bound, so waiting is its only way to skip one. */
const WAIT_SECONDS = 6;

/** Rebinds one command, or each in turn. */
export function Remap({ host, params: { device }, close }: ScreenProps<{ readonly device: Side | Pad }>): VNode {
  const [settings, devices] = [host.get(gameSettings), host.get(gameDevices)];
  const remapping = remappingOf(device, settings);
  const [queue, setQueue] = useState<readonly Command[]>([]);
  const [problem, setProblem] = useState<string>();
  const awaited = queue.at(0);
  useChanges(settings.changed.on);

  useLayoutEffect(() => {
    setProblem(undefined);
    if (!awaited) return undefined;
    const next = (): void => setQueue(queue.slice(1));
    const timer = setTimeout(next, WAIT_SECONDS * 1000);
    devices.capture = (from, control) => {
      if (control === 'Escape') setQueue([]);
      else if ((isPad(device) ? from === device : !isPad(from)) && !remapping.ignores(awaited, control)) {
        const refusal = remapping.bind(awaited, control);
        if (refusal) setProblem(refusal);
        else next();
      }
      return true;
    };
    return () => {
      clearTimeout(timer);
      devices.capture = undefined;
    };
  }, [queue]);

  const nameOf = (control: string): string =>
    isPad(device) ? nameOfPadControl(device, control) : nameOfKey(control, host.get(gameControls).layout);
  const prompt = awaited
    ? `${LABELS[awaited]}: ${isPad(device) ? 'press a button or push a stick' : 'press a key'}, or wait to keep it.`
    : `Choose what to change.${isPad(device) ? ' Every pad of this model follows.' : ''}`;

  return (
    <div class="panel wide remap">
      <h1>Remap {nameOfDevice(device).toLowerCase()}</h1>
      <p role="status" class={problem ? 'error' : awaited ? undefined : 'muted'}>
        {problem ?? prompt}
      </p>
      <div class="grid">
        {remapping.commands.map((command) => {
          const bound = remapping.bindings()[command].at(0);
          return (
            <button key={command} aria-pressed={command === awaited} onClick={() => setQueue([command])}>
              {LABELS[command]} <kbd>{command === awaited ? '…' : bound ? nameOf(bound) : 'None'}</kbd>
            </button>
          );
        })}
      </div>
      <div class="row">
        <button class="primary" onClick={close}>
          Back
        </button>
        <button onClick={() => setQueue(remapping.commands)}>Map each in turn</button>
        <button onClick={() => remapping.restore()}>Restore defaults</button>
      </div>
    </div>
  );
}
