// A script of its own at the top of the game's page, so that the catalogue arrives beside the game and not after it.
import { askedLanguage, chooseLanguage, type Languages } from '@fourship/kit/view/languages';

/** The build fills this in. */
declare const LANGUAGES: Languages;

const languages = LANGUAGES;
const { tag } = chooseLanguage(languages, askedLanguage());
if (tag in languages) {
  const link = { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous', href: languages[tag] };
  document.head.append(Object.assign(document.createElement('link'), link));
}
