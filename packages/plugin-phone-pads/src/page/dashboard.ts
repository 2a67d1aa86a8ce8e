import { add, addIcon, onHold } from './dom.ts';
import type { Part, Say } from './part.ts';

const LOW_HEALTH = 0.3;
/** How long Leave waits for its second tap. */
const SURE_MS = 3000;

function addLeave(bar: HTMLElement, say: Say): Part {
  const button = add(bar, 'button', 'leave');
  const [ask, sure] = [add(button, 'span', 'ask'), add(button, 'span', 'sure')];
  let askedAt = -Infinity;
  button.addEventListener('click', () => {
    const since = performance.now() - askedAt;
    if (button.classList.contains('asking')) return since > 400 ? say({ type: 'leave' }) : undefined;
    askedAt = performance.now();
    button.classList.add('asking');
    setTimeout(() => button.classList.remove('asking'), SURE_MS);
  });
  return (_changed, { language: { words } }) => void ([ask.textContent, sure.textContent] = [words.leave, words.sure]);
}

/** The pilot's name and health, and the buttons that are always there. */
export function addDashboard(parent: HTMLElement, say: Say): Part {
  const bar = add(parent, 'header', 'bar');
  const name = add(bar, 'h1', 'pilot');
  const meter = add(bar, 'div', 'health');
  meter.setAttribute('role', 'meter');
  const [, , figure] = [add(meter, 'i', 'lost'), add(meter, 'i', 'left'), add(meter, 'b')];
  const showLeave = addLeave(bar, say);

  const fullScreen = add(bar, 'button', 'round');
  addIcon(fullScreen, 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5');
  // An iPhone has no such thing.
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener('click', () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => undefined);
  });
  const pause = add(bar, 'button', 'round pause');
  addIcon(pause, 'M9 6v12M15 6v12');
  onHold(pause, (down) => down && say({ type: 'press', command: 'pause', repeat: false }));

  return (changed, view) => {
    const { pilot, health, down, language } = view;
    const [now, most] = health ?? [0, 1];
    showLeave(changed, view);
    name.textContent = pilot?.name ?? '';
    meter.hidden = !health;
    meter.style.setProperty('--share', `${Math.max(0, Math.min(1, now / most))}`);
    meter.classList.toggle('low', now / most <= LOW_HEALTH);
    figure.textContent = down ? language.words.downed : `${now}`;
    meter.setAttribute('aria-valuenow', `${now}`);
    meter.setAttribute('aria-valuemax', `${most}`);
    meter.setAttribute('aria-label', language.words.health);
    fullScreen.setAttribute('aria-label', language.words.fullScreen);
    pause.setAttribute('aria-label', language.words.pause);
  };
}
