import type { Host } from '@fourship/core/sim';
import type { InputDevice, Situation } from '@fourship/kit/view';
import { gameSession } from '../loop/session.ts';
import { isTextField } from '../shell/fields.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameControls } from './create-controls.ts';

function screenFor(host: Host, root: HTMLElement, device: InputDevice): Situation['screen'] {
  const [{ top }, element] = [host.get(screenStack), root.lastElementChild];
  if (!top || !(element instanceof HTMLElement)) return undefined;
  if ((top.options.owner ?? host.get(gameControls).slotOf(device)) !== host.get(gameControls).slotOf(device))
    return undefined;
  const at = document.activeElement;
  const field = at instanceof HTMLInputElement && isTextField(at) && element.contains(at) ? at : undefined;
  return { kind: top.screen.kind, element, ready: top.ready, field };
}

/** What the holder of a device can do now, with the screens that are open in `root`. */
export function describeSituation(host: Host, root: HTMLElement, device: InputDevice): Situation {
  const [stack, { driver, options }] = [host.get(screenStack), host.get(gameSession)];
  const slot = host.get(gameControls).slotOf(device);
  const hasShip = slot !== undefined && driver?.isHuman(slot) === true;
  return {
    flying: !stack.top || (hasShip && !stack.takesControlsOf(slot)),
    screen: screenFor(host, root, device),
    // One ship that is handed round, in a run that observers are not told of.
    secret: driver?.localPilots.length === 1 && options?.observed === false,
    covered: stack.covered,
  };
}
