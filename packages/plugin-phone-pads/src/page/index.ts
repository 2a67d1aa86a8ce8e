import { askedLanguage, chooseLanguage, fetchMessages, type Languages } from '@fourship/kit/view/languages';
import type { PadView, ScreenMessage } from '../protocol/pad-view.ts';
import { wordsIn, WORDS } from '../protocol/words.ts';
import { addCards } from './cards.ts';
import { addDashboard } from './dashboard.ts';
import { add, vibrate } from './dom.ts';
import { addFlight } from './flight.ts';
import { createLink, type LinkState } from './link.ts';
import { addMenuPad } from './menu-pad.ts';
import { addNotice } from './notice.ts';
import { stayAwake } from './stay-awake.ts';
import { addTextField } from './text-field.ts';
import './page.css';
import './flight.css';
import './menus.css';

const BLANK: PadView = {
  language: { locale: 'en', words: WORDS },
  controls: { aims: true, actions: [], flashes: false },
  pilot: null,
  mode: 'wait',
  health: null,
  down: false,
  ready: [],
  choice: null,
  field: null,
};

/** The phone's own language, for as long as no screen has answered in its. */
async function ownLanguage(languages: Languages): Promise<PadView['language']> {
  const { tag } = chooseLanguage(languages, askedLanguage());
  const messages: Partial<Record<string, string>> = await fetchMessages(languages, tag);
  return { locale: tag, words: wordsIn((english) => messages[english] ?? english) };
}

/** The page that a phone opens. It draws what the screen tells it to, and knows no game. */
export default function startPad(body: HTMLElement, languages: Languages): void {
  let view = BLANK;
  let state: LinkState = 'connecting';
  const keepAwake = stayAwake(body);
  const root = add(body, 'main', 'pad');
  const link = createLink(hear, (next) => {
    state = next;
    keepAwake(state === 'linked' || state === 'reconnecting');
    show({});
  });
  const parts = [
    addFlight(root, link.hold),
    addDashboard(root, link.say),
    addTextField(root, link.say),
    addMenuPad(root, link.say),
    addCards(root, link.say),
  ];
  const showNotice = addNotice(root, link);
  const glow = add(root, 'div', 'hit');

  function show(changed: Partial<PadView>): void {
    view = { ...view, ...changed };
    Object.assign(root.dataset, { link: state, mode: view.mode });
    document.documentElement.lang = view.language.locale;
    root.style.setProperty('--accent', view.pilot?.colour ?? '');
    for (const part of parts) part(changed, view);
    showNotice(state, view);
  }

  function hear({ buzz, ...changed }: ScreenMessage): void {
    if (buzz !== undefined) vibrate(buzz);
    const [before, after] = [view.health?.[0], changed.health?.[0]];
    // An iPhone cannot buzz, so a hit also shows at the edge of the eye.
    if (before && after !== undefined && after < before && view.controls.flashes && glow.getAnimations().length === 0) {
      glow.animate({ opacity: [1, 0] }, 400);
    }
    if (Object.keys(changed).length > 0) show(changed);
  }

  // A long press would open a menu, and Safari zooms on a pinch whatever the stylesheet says.
  for (const type of ['contextmenu', 'gesturestart']) {
    addEventListener(type, (event) => !(event.target instanceof HTMLInputElement) && event.preventDefault());
  }
  // Scanning a new code may only change what follows the #.
  addEventListener('hashchange', () => location.reload());
  show(BLANK);
  link.start();
  ownLanguage(languages).then((language) => view.language === BLANK.language && show({ language }), console.warn);
}
