import type { Host } from '@fourship/core/sim';
import type { InputDevice, Situation } from '@fourship/kit/view';
import { gameSession } from '../loop/session.ts';
import { isTextField } from '../shell/fields.ts';
import { drivenBy, partOf } from '../shell/may-drive.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameControls } from './create-controls.ts';

/** The field that has the focus, or else the only one. */
function fieldIn(part: HTMLElement): HTMLInputElement | undefined {
  const fields = [...part.querySelectorAll('input')].filter(isTextField);
  return fields.find((field) => fields.length === 1 || field === document.activeElement);
}

function screenFor(host: Host, root: HTMLElement, device: InputDevice): Situation['screen'] {
  const [{ top }, screen] = [host.get(screenStack), root.lastElementChild];
  if (!top || !(screen instanceof HTMLElement)) return undefined;
  const element = partOf(host, screen, device);
  const ready = drivenBy(host, screen, device) !== undefined;
  return element && { kind: top.screen.kind, element, ready, field: fieldIn(element) };
}

/** What the holder of a device can do now, with the screens that are open in `root`. */
export function describeSituation(host: Host, root: HTMLElement, device: InputDevice): Situation {
  const [stack, { driver, options }] = [host.get(screenStack), host.get(gameSession)];
  const slot = host.get(gameControls).slotOf(device);
  const hasShip = slot !== undefined && driver?.isHuman(slot) === true;
  const screen = screenFor(host, root, device);
  // The run may be waiting for a pilot who has lost their device, and then anybody answers for them.
  const awaited = screen?.kind === 'prompt' && driver?.run.held === true;
  return {
    flying: !stack.top || (hasShip && !awaited && !stack.takesControlsOf(slot)),
    screen,
    // One ship that is handed round, in a run that observers are not told of.
    secret: driver?.localPilots.length === 1 && options?.observed === false,
    covered: stack.covered,
  };
}
