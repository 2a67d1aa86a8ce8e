import { BRAND } from '@fourship/core/sim';
import { askedLanguage, chooseLanguage, fetchMessages, type Languages } from '@fourship/kit/view/languages';
import { append } from '../append.ts';
import { lettersOnALine } from '../screens/letters-on-a-line.ts';
import { wearBrand } from '../wear-brand.ts';
import { leadsToTitle } from './leads-to-title.ts';

/** Looked up by hand, since `t` would bring the parser of messages with it. */
const PLAY = 'Play';

const early: { screen?: HTMLElement; pressed: boolean; over: boolean } = { pressed: false, over: false };

/** Shows the game's name and its Play button while the game itself is on its way. */
export async function showEarlyTitle(languages: Languages): Promise<void> {
  const { tag } = chooseLanguage(languages, askedLanguage());
  // Wherever the address leads, so that the catalogue arrives beside the game and not after it.
  const messages = await fetchMessages(languages, tag).catch(() => undefined);
  if (!messages || early.over || !leadsToTitle(location)) return;

  wearBrand(document.documentElement);
  const screen = (early.screen = append(document.body, 'main', 'screen early-title'));
  screen.lang = tag;
  screen.dataset.screen = 'title';
  const title = append(screen, 'div', 'title');
  const logo = Object.assign(append(title, 'h1', 'logo'), { dir: 'auto', textContent: BRAND.name });
  logo.style.setProperty('--letters', `${lettersOnALine(BRAND.name)}`);
  const play = append(append(title, 'div', 'title-ways'), 'button', 'primary');
  append(play, 'b', '').textContent = PLAY in messages ? messages[PLAY] : PLAY;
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
