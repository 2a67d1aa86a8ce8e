import { Button, type Host } from '@fourship/core/sim';
import { gameSession } from '../loop/session.ts';
import { append } from '../page.ts';
import { gameShell } from '../shell/create-shell.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameControls } from './create-controls.ts';
import { gameCrew } from './crew.ts';
import { gameDevices } from './devices.ts';
import { addFloatingStick } from './floating-stick.ts';
import { clickForSecondFingers } from './second-finger.ts';
import type { TouchState } from './touch-state.ts';

const BUTTONS = [
  { label: 'Warp', bit: Button.warp },
  { label: 'Decoy', bit: Button.decoy },
  { label: 'Revive', bit: Button.interact },
];

/** Returns what lets go of it. */
function addButton(parent: HTMLElement, { label, bit }: (typeof BUTTONS)[number], touch: TouchState): () => void {
  const button = append(parent, 'button', `touch-button touch-${label.toLowerCase()}`);
  button.textContent = label;
  button.tabIndex = -1;
  const set = (down: boolean): void => {
    touch.setButton(bit, down);
    button.classList.toggle('down', down);
  };
  button.addEventListener('pointerdown', () => set(true));
  for (const type of ['pointerup', 'pointercancel', 'pointerleave']) button.addEventListener(type, () => set(false));
  return () => set(false);
}

/** Two floating sticks, three buttons and pause. The stylesheet shows them only while touch is in use. */
export function showTouchControls({ get }: Host, root: HTMLElement): void {
  const [{ touch }, session, stack, controls] = [
    get(gameDevices),
    get(gameSession),
    get(screenStack),
    get(gameControls),
  ];
  const flight = append(root, 'div', 'touch-flight');
  const releases = [
    addFloatingStick(append(flight, 'div', 'touch-half touch-move'), touch.move),
    addFloatingStick(append(flight, 'div', 'touch-half touch-aim'), touch.aim),
    ...BUTTONS.map((button) => addButton(flight, button, touch)),
  ];
  const releaseAll = (): void => releases.forEach((release) => release());
  flight.addEventListener('pointerdown', () => get(gameCrew).settle('touch'));
  flight.addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', releaseAll);
  clickForSecondFingers();

  const pause = append(root, 'button', 'touch-pause');
  pause.ariaLabel = 'Pause';
  pause.addEventListener('click', () => get(gameShell).pause(controls.slotOf('touch')));

  function refresh(): void {
    const slot = controls.slotOf('touch');
    const flying = slot !== undefined && session.driver?.isHuman(slot) === true;
    // A thumb that stays down through a level-up is still steering afterwards, so the sticks are only hidden.
    flight.classList.toggle('away', !flying || stack.takesControlsOf(slot));
    flight.classList.toggle('alone', session.run?.pilots.present.length === 1);
    if (!flying || stack.covered) releaseAll();
    pause.hidden = !session.driver || stack.hasMenu;
  }

  stack.changed.on(refresh);
  session.jumped.on(refresh);
  session.crewed.on(refresh);
  controls.onChange(refresh);
  refresh();
}
