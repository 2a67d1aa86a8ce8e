import type { Host } from '@fourship/core/sim';
import type { InputDevice } from '@fourship/kit/view';
import { gameControls } from '../input/create-controls.ts';
import { gameDevices } from '../input/devices.ts';
import { paneOf, panesIn, slotOfPane } from './panes.ts';
import { screenStack } from './screen-stack.ts';

/** A keyboard pilot can be added on a phone or a television, where there may be no keys to answer with. */
function canAnswer({ get }: Host, slot: number): boolean {
  const device = get(gameControls).deviceOf(slot);
  if (device !== 'keyboard' && device !== 'arrows') return device !== undefined;
  return get(gameDevices).recent.value.some(({ kind }) => kind === 'keyboard' || kind === 'arrows');
}

/**
 * What is a device's to drive in `screen`, the top one: a pane, all of it, or nothing. Anybody may answer for a pilot
 * who has no way to. A pointer passes what it is `aimedAt`, and in a menu it may press anything.
 */
export function partOf(
  host: Host,
  screen: HTMLElement,
  device: InputDevice,
  aimedAt?: Element,
): HTMLElement | undefined {
  const { top } = host.get(screenStack);
  if (!top) return undefined;
  const slot = host.get(gameControls).slotOf(device);
  const isFree = (owner: number | undefined): boolean =>
    owner === undefined || owner === slot || !canAnswer(host, owner);
  const panes = panesIn(screen);
  if (panes.length === 0) return isFree(top.options.owner) ? screen : undefined;
  if (top.screen.kind === 'menu') return paneOf(screen, slot) ?? panes[0];
  const free = panes.filter((pane) => isFree(slotOfPane(pane)));
  return aimedAt ? free.find((one) => one.contains(aimedAt)) : (paneOf(screen, slot) ?? free.at(0));
}

/** The same, but nothing while that part is new and still ignores presses. */
export function drivenBy(
  host: Host,
  screen: HTMLElement,
  device: InputDevice,
  aimedAt?: Element,
): HTMLElement | undefined {
  const part = partOf(host, screen, device, aimedAt);
  const { top } = host.get(screenStack);
  const guarded = top?.screen.kind !== 'menu' && part?.hasAttribute('data-guarded');
  return top?.ready && !guarded ? part : undefined;
}
