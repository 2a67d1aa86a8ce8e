import { BRAND } from '@fourship/core/sim';
import type { Catalogue } from '@fourship/kit/sim';
import { askedLanguage, chooseLanguage, fetchMessages, type Languages } from '@fourship/kit/view/languages';
import { append } from '../append.ts';
import { lettersOnALine } from '../screens/letters-on-a-line.ts';
import { wearBrand } from '../wear-brand.ts';
import { leadsToTitle } from './leads-to-title.ts';

/** Looked up by hand, since `t` would bring the parser of messages with it. */
const PLAY = 'Play';
const FAILED = 'Something went wrong. Reload the page, or try another browser.';

const early: { screen?: HTMLElement; pressed: boolean; over: boolean } = { pressed: false, over: false };

function openScreen(tag: string): HTMLElement {
  wearBrand(document.documentElement);
  early.screen?.remove();
  early.screen = append(document.body, 'main', 'screen early-title');
  early.screen.lang = tag;
  return early.screen;
}

/** Shows the game's name and its Play button while the game itself is on its way, and says so if it never comes. */
export async function showEarlyTitle(languages: Languages): Promise<void> {
  // The game's script is the next in the page, and fails only once this one has run.
  const gameScript = document.querySelector('script[type=module][src*="assets/index-"]');
  const lost = new Promise((resolve) => gameScript?.addEventListener('error', resolve));
  const { tag } = chooseLanguage(languages, askedLanguage());
  // Wherever the address leads, so that the catalogue arrives beside the game and not after it.
  const messages: Partial<Catalogue['messages']> | undefined = await fetchMessages(languages, tag).catch(
    () => undefined,
  );
  if (messages && !early.over && leadsToTitle(location)) showPlay(openScreen(tag), messages[PLAY] ?? PLAY);

  await lost;
  const reason = messages?.[FAILED] ?? FAILED;
  Object.assign(append(openScreen(tag), 'p', 'panel'), { role: 'alert', textContent: reason });
}

function showPlay(screen: HTMLElement, label: string): void {
  screen.dataset.screen = 'title';
  const title = append(screen, 'div', 'title');
  const logo = Object.assign(append(title, 'h1', 'logo'), { dir: 'auto', textContent: BRAND.name });
  logo.style.setProperty('--letters', `${lettersOnALine(BRAND.name)}`);
  const play = append(append(title, 'div', 'title-ways'), 'button', 'primary');
  append(play, 'b', '').textContent = label;
  play.addEventListener('click', () => {
    early.pressed = true;
    play.ariaBusy = 'true';
  });
  play.focus();
}

/** Takes the early title away for good, and says whether its Play button was pressed. */
export function endEarlyTitle(): boolean {
  early.over = true;
  early.screen?.remove();
  return early.pressed;
}
