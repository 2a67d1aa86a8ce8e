import type { Host } from '@fourship/core/sim';
import { computed, effect, onChange, t } from '@fourship/kit/sim';
import { addFloatingStick, labelButton, type ButtonAction, type InputHub } from '@fourship/kit/view';
import { gameSession } from '../loop/session.ts';
import { append } from '../append.ts';
import { gameShell } from '../shell/game-shell.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameControls } from './create-controls.ts';
import { gameCrew } from './crew.ts';
import { gameDevices } from './devices.ts';
import { clickForSecondFingers } from './second-finger.ts';
import type { TouchState } from './touch-state.ts';

/** A thumb's buttons go in rows of two, from its corner. Returns what lets go of this one. */
function addButton(
  parent: HTMLElement,
  { label, bit, touch: thumb = 'right', needsCrew }: ButtonAction,
  touch: TouchState,
): () => void {
  const place = parent.querySelectorAll(`.touch-${thumb}`).length;
  const button = append(parent, 'button', `touch-button touch-${thumb}`);
  button.classList.toggle('needs-crew', needsCrew === true);
  button.style.setProperty('--column', `${place % 2}`);
  button.style.setProperty('--row', `${Math.floor(place / 2)}`);
  effect(() => labelButton(button, t(label)));
  button.tabIndex = -1;
  const set = (down: boolean): void => {
    touch.setButton(bit, down);
    button.classList.toggle('down', down);
  };
  button.addEventListener('pointerdown', () => set(true));
  for (const type of ['pointerup', 'pointercancel', 'pointerleave']) button.addEventListener(type, () => set(false));
  return () => set(false);
}

/** The floating sticks, the game's buttons and pause. The stylesheet shows them only while touch is in use. */
export function startTouch({ get }: Host, hub: InputHub, root: HTMLElement): void {
  const [{ touch, scheme }, session, stack, controls] = [
    get(gameDevices),
    get(gameSession),
    get(screenStack),
    get(gameControls),
  ];
  const flight = append(root, 'div', 'touch-flight');
  const { aims, actions } = scheme.shown;
  flight.classList.toggle('one-stick', !aims);
  const releases = [
    addFloatingStick(append(flight, 'div', 'touch-half touch-move'), touch.move),
    ...(aims ? [addFloatingStick(append(flight, 'div', 'touch-half touch-aim'), touch.aim)] : []),
    ...actions.filter((action) => action.touch !== 'none').map((action) => addButton(flight, action, touch)),
  ];
  const releaseAll = (): void => releases.forEach((release) => release());
  flight.addEventListener('pointerdown', () => get(gameCrew).settle(touch));
  flight.addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', releaseAll);
  addEventListener('pointerdown', ({ pointerType }) => pointerType !== 'mouse' && hub.press(touch), true);
  clickForSecondFingers();
  if (navigator.maxTouchPoints > 0) hub.connect(touch);
  if (matchMedia('(pointer: coarse)').matches) hub.press(touch);

  const pause = append(root, 'button', 'touch-pause');
  effect(() => void (pause.ariaLabel = t('Pause')));
  pause.addEventListener('click', () => get(gameShell).pause(hub.slotOf(touch)));

  function refresh(): void {
    const slot = hub.slotOf(touch);
    const flying = slot !== undefined && session.driver?.isHuman(slot) === true;
    // A thumb that stays down through a prompt is still steering afterwards, so the sticks are only hidden.
    flight.classList.toggle('away', !flying || stack.takesControlsOf(slot));
    flight.classList.toggle('alone', session.run?.pilots.present.length === 1);
    // The sticks stay under one pilot's thumbs while another uses a pad.
    const byTouch = controls.deviceOf(slot) === 'touch';
    const page = document.documentElement;
    page.dataset.lastInput = controls.deviceOf();
    page.dataset.input = byTouch ? 'touch' : page.dataset.lastInput;
    page.toggleAttribute('data-thumbs', flying && byTouch);
    if (!flying || stack.covered) releaseAll();
    pause.hidden = !session.driver || stack.hasMenu;
  }

  onChange(stack.screens, refresh);
  // A prompt that stays open for others may take or let go of this pilot.
  onChange(
    computed(() => stack.takesControlsOf(hub.slotOf(touch))),
    refresh,
  );
  session.jumped.on(refresh);
  session.crewed.on(refresh);
  controls.onChange(refresh);
  refresh();
}
