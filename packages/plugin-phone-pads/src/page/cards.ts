import type { PadOption } from '../protocol/pad-view.ts';
import { add, addIcon, vibrate } from './dom.ts';
import type { Part, Say } from './part.ts';

/** A thumb that was drumming on a button must not take the card that appears under it. */
const GUARD_MS = 450;

function addOption(parent: HTMLElement, { lines, card, disabled, pressed, icon }: PadOption): HTMLButtonElement {
  const button = add(parent, 'button', card ? 'card' : 'tool');
  button.disabled = disabled;
  if (pressed) button.setAttribute('aria-pressed', 'true');
  if (icon) addIcon(button, icon.path, icon.viewBox);
  if (icon?.colour) button.style.setProperty('--tone', icon.colour);
  const [name, rank, ...more] = lines;
  add(button, 'b', '', name);
  if (rank) add(button, 'small', '', rank);
  for (const line of more) add(button, 'span', '', line);
  return button;
}

/** The pilot's own prompt, such as a level-up's cards. */
export function addCards(parent: HTMLElement, say: Say): Part {
  const root = add(parent, 'section', 'choice');
  const heading = add(root, 'div', 'heading');
  const [title, hint] = [add(heading, 'h2'), add(heading, 'p')];
  const [cards, tools] = [add(root, 'div', 'cards'), add(root, 'div', 'tools')];
  let serial: number | undefined;
  let guard: ReturnType<typeof setTimeout> | undefined;

  return (_changed, { choice }) => {
    title.textContent = choice?.title ?? '';
    hint.textContent = choice?.hint ?? '';
    if (choice?.serial === serial) return;
    if (serial === undefined) vibrate(30);
    serial = choice?.serial;
    cards.replaceChildren();
    tools.replaceChildren();
    clearTimeout(guard);
    root.removeAttribute('data-ready');
    if (!choice) return;
    guard = setTimeout(() => root.setAttribute('data-ready', ''), GUARD_MS);
    choice.options.forEach((option, index) => {
      const button = addOption(option.card ? cards : tools, option);
      const choose = (): void => say({ type: 'choose', serial: choice.serial, index });
      let finger: number | undefined;
      // A browser sends no click while another finger is down, and one usually is.
      button.addEventListener('pointerdown', (event) => (finger = event.pointerId));
      button.addEventListener('pointerup', ({ pointerId, clientX, clientY }) => {
        const inside = button.contains(document.elementFromPoint(clientX, clientY));
        if (pointerId === finger && inside && !option.disabled) choose();
      });
      button.addEventListener('click', (event) => {
        if (event.detail === 0 && !(event as Partial<PointerEvent>).pointerType) choose();
      });
    });
  };
}
