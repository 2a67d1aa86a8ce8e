import type { Screen, ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Command } from '../input/bindings.ts';
import { gameDevices } from '../input/devices.ts';
import type { Remapping } from '../input/remapping.ts';

/** Every button of a pad can be bound, so waiting is its only way to skip one. */
const WAIT_SECONDS = 6;

function promptFor(remapping: Remapping, awaited: Command | undefined): string {
  const { kind } = remapping;
  if (!awaited)
    return kind === 'pad' ? t('Choose what to change. Every pad of this model follows.') : t('Choose what to change.');
  const values = { action: remapping.labelOf(awaited) };
  return kind === 'pad'
    ? t('{action}: press a button or push a stick, or wait to keep it.', values)
    : t('{action}: press a key, or wait to keep it.', values);
}

/** Rebinds one command, or each in turn. */
function Remap({ host, params: remapping, close }: ScreenProps<Remapping>): VNode {
  const devices = host.get(gameDevices);
  const [queue, setQueue] = useState<readonly Command[]>([]);
  const [problem, setProblem] = useState<string>();
  const awaited = queue.at(0);

  useLayoutEffect(() => {
    setProblem(undefined);
    if (!awaited) return undefined;
    const next = (): void => setQueue(queue.slice(1));
    const timer = setTimeout(next, WAIT_SECONDS * 1000);
    devices.capture = (from, control) => {
      if (control === 'Escape') setQueue([]);
      else if (remapping.hears(awaited, from, control)) {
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

  return (
    <div class="panel wide remap">
      <h1>{remapping.title}</h1>
      <p role="status" class={problem ? 'error' : awaited ? undefined : 'muted'}>
        {problem ?? promptFor(remapping, awaited)}
      </p>
      <div class="grid">
        {remapping.commands.map((command) => {
          const bound = remapping.bindings()[command].at(0);
          return (
            <button key={command} aria-pressed={command === awaited} onClick={() => setQueue([command])}>
              {remapping.labelOf(command)}{' '}
              <kbd>{command === awaited ? '…' : bound ? remapping.nameOf(bound) : t('None')}</kbd>
            </button>
          );
        })}
      </div>
      <div class="row">
        <button class="primary" onClick={close}>
          {t('Back')}
        </button>
        <button onClick={() => setQueue(remapping.commands)}>{t('Map each in turn')}</button>
        <button onClick={() => setProblem(remapping.restore())}>{t('Restore defaults')}</button>
      </div>
    </div>
  );
}

/** Rebinds one side of the keyboard, or one model of pad. */
export const remapScreen: Screen<Remapping> = defineScreen('remap', 'menu', Remap);
