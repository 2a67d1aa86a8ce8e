import type { MenuCommand } from '@fourship/kit/view';
import { add, addIcon, onHold } from './dom.ts';
import type { Part, Say } from './part.ts';

const REPEAT_AFTER_MS = 420;
const REPEAT_EVERY_MS = 130;

const WAYS = [
  { command: 'up', word: 'up', path: 'M5 15l7-7 7 7' },
  { command: 'left', word: 'leftwards', path: 'M15 5l-7 7 7 7' },
  { command: 'right', word: 'rightwards', path: 'M9 5l7 7-7 7' },
  { command: 'down', word: 'down', path: 'M5 9l7 7 7-7' },
] as const;

/** Four arrows, OK and Back, which are large enough to find with one's eyes on the screen. */
export function addMenuPad(parent: HTMLElement, say: Say): Part {
  const root = add(parent, 'div', 'menu-pad');
  const [cross, answers] = [add(root, 'div', 'cross'), add(root, 'div', 'answers')];

  function addKey(group: HTMLElement, command: MenuCommand): HTMLElement {
    const button = add(group, 'button', `key key-${command}`);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function press(repeat: boolean): void {
      say({ type: 'press', command, repeat });
      if (group === cross) timer = setTimeout(() => press(true), repeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS);
    }
    onHold(button, (down) => (down ? press(false) : clearTimeout(timer)));
    return button;
  }

  const arrows = WAYS.map(({ command, path }) => {
    const button = addKey(cross, command);
    addIcon(button, path);
    return button;
  });
  const [back, confirm] = [addKey(answers, 'back'), addKey(answers, 'confirm')];

  return ({ language }) => {
    if (!language) return;
    WAYS.forEach(({ word }, index) => arrows[index].setAttribute('aria-label', language.words[word]));
    back.textContent = language.words.back;
    confirm.textContent = language.words.confirm;
  };
}
