import { defineService, type Service } from '@fourship/core/sim';
import { setCatalogue, signal, type ReadonlySignal } from '@fourship/kit/sim';
import {
  askedLanguage,
  chooseLanguage,
  fetchMessages,
  keepLanguage,
  matchLanguage,
  PSEUDO_LANGUAGE,
  type Languages,
} from '@fourship/kit/view/languages';

/** The language of the page. */
export interface PageLanguage {
  /** The tags that a player may choose from. */
  readonly offered: readonly string[];
  /** Undefined while it follows the browser. */
  readonly chosen: ReadonlySignal<string | undefined>;
  /** Changes every word on the page, and keeps the choice. If the words cannot be fetched, it rejects and nothing changes. */
  choose(tag: string | undefined): Promise<void>;
}

/** The game's language. */
export const gameLanguage: Service<PageLanguage> = defineService('game.language');

/** The catalogue set out beside the game, so one that is this much later has stalled. It is used whenever it comes. */
const PATIENCE_MS = 3000;

/** Resolves once the page speaks the player's language, or English if that cannot be fetched in time. */
export async function startLanguage(languages: Languages = {}): Promise<PageLanguage> {
  const asked = askedLanguage();
  const chosen = signal(matchLanguage(languages, [asked])?.tag);
  /** A slow answer must not undo a later choice. */
  let latest = 0;
  let kept = { asked, tag: chosen.value };

  async function speak(wish: string | undefined): Promise<void> {
    const turn = ++latest;
    const { tag, locale } = chooseLanguage(languages, wish);
    const messages = await fetchMessages(languages, tag);
    if (turn !== latest) return;
    document.documentElement.lang = tag;
    setCatalogue({ locale, messages });
  }

  async function choose(tag: string | undefined): Promise<void> {
    // At once, so that a pad can step through the list without waiting for each.
    chosen.value = tag;
    try {
      await speak(tag);
    } catch (error) {
      if (chosen.value === tag) chosen.value = kept.tag;
      throw error;
    }
    if (chosen.value !== tag) return;
    kept = { asked: tag, tag };
    keepLanguage(tag);
  }

  const follow = (): Promise<void> => speak(kept.asked).catch(console.warn);
  addEventListener('languagechange', () => void follow());
  await Promise.race([follow(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const offered = ['en', ...Object.keys(languages)].filter((tag) => tag !== PSEUDO_LANGUAGE || tag === chosen.value);
  return { offered, chosen, choose };
}
