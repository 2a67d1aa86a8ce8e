import { addFloatingStick, labelButton, shapeStick, type InputSample } from '@fourship/kit/view';
import { add, onHold } from './dom.ts';
import type { Part } from './part.ts';

const DEAD_ZONE = 0.1;
/** In CSS pixels. The stylesheet's rings are drawn to suit. */
const REACH = 52;

/** Two floating sticks, and the game's buttons. They stay under a prompt, so a thumb that stays down steers on after it. */
export function addFlight(parent: HTMLElement, hold: (thumbs: InputSample) => void): Part {
  const root = add(parent, 'div', 'flight');
  const [move, aim] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  let buttons = 0;
  let shown: HTMLElement[] = [];

  function report(): void {
    const [moveX, moveY] = shapeStick(move.x, move.y, DEAD_ZONE);
    const [aimX, aimY] = shapeStick(aim.x, aim.y, DEAD_ZONE);
    hold({ moveX, moveY, aimX, aimY, buttons });
  }

  const halves = [move, aim].map((tilt) => {
    const half = add(root, 'div', `half ${tilt === move ? 'move' : 'aim'}`);
    addEventListener('blur', addFloatingStick(half, tilt, { reach: REACH, mouse: true, moved: report }));
    return add(half, 'span', 'caption');
  });
  const thumbs = { left: add(root, 'div', 'actions left'), right: add(root, 'div', 'actions right') };
  let laidOut = '';

  return (changed, { controls, ready, language }) => {
    if (changed.language) [halves[0].textContent, halves[1].textContent] = [language.words.move, language.words.aim];
    // A new link sends everything again, and must not take a button from under a thumb.
    if (changed.controls && laidOut !== (laidOut = JSON.stringify(controls))) {
      root.classList.toggle('one-stick', !controls.aims);
      for (const button of shown) button.remove();
      shown = controls.actions.map(({ bit, label, thumb }) => {
        const button = add(thumbs[thumb], 'button', 'action');
        labelButton(button, label);
        onHold(button, (down) => {
          buttons = down ? buttons | bit : buttons & ~bit;
          report();
        });
        return button;
      });
    }
    shown.forEach((button, index) => {
      const percent = ready[index] ?? 100;
      button.style.setProperty('--ready', `${percent}%`);
      button.classList.toggle('charging', percent < 100);
    });
  };
}
