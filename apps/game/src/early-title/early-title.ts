import { BRAND } from '@fourship/core/sim';
import type { Catalogue } from '@fourship/kit/sim';
import { askedLanguage, chooseLanguage, fetchMessages, type Languages } from '@fourship/kit/view/languages';
import { append } from '../append.ts';
import { lettersOnALine } from '../screens/letters-on-a-line.ts';
import { wearBrand } from '../wear-brand.ts';
import { awaitPadPress } from './early-pads.ts';
import { leadsToTitle } from './leads-to-title.ts';

/** Looked up by hand, since `t` would bring the parser of messages with it. */
const PLAY = 'Play';
const FAILED = 'Something went wrong. Reload the page, or try another browser.';

/** A press of the early title's Play. */
export interface EarlyPress {
  /** The pad that made it, if one did, as it was then. */
  readonly pad?: Gamepad;
}

const early: { screen?: HTMLElement; press?: EarlyPress; stopPolling?: () => void; over?: boolean } = {};

let noteLoss: () => void;
const lost = new Promise<void>((resolve) => (noteLoss = resolve));

/** Has the page say that the game could not be fetched. */
export const showLoss = (): void => noteLoss();

function openScreen(tag: string): HTMLElement {
  wearBrand(document.documentElement);
  early.screen?.remove();
  early.screen = append(document.body, 'main', 'screen early-title');
  early.screen.lang = tag;
  return early.screen;
}

/** Shows the game's name and its Play button while the game itself is on its way, and says so if it never comes. */
export async function showEarlyTitle(languages: Languages): Promise<void> {
  // The scripts that follow in the page fail only once this one has run.
  for (const script of document.querySelectorAll('script[type=module][src*="assets/"]'))
    script.addEventListener('error', showLoss);
  const { tag } = chooseLanguage(languages, askedLanguage());
  // Wherever the address leads, so that the catalogue arrives beside the game and not after it.
  const messages: Partial<Catalogue['messages']> | undefined = await fetchMessages(languages, tag).catch(
    () => undefined,
  );
  if (messages && !early.over && leadsToTitle(location)) showPlay(openScreen(tag), messages[PLAY] ?? PLAY);

  await lost;
  early.stopPolling?.();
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
  function take(press: EarlyPress): void {
    early.press = { ...early.press, ...press };
    play.ariaBusy = 'true';
  }
  play.addEventListener('click', () => take({}));
  early.stopPolling = awaitPadPress((pad) => take({ pad }));
  play.focus();
}

/** Takes the early title away for good, and returns any press of its Play button. */
export function endEarlyTitle(): EarlyPress | undefined {
  early.over = true;
  early.stopPolling?.();
  early.screen?.remove();
  return early.press;
}
