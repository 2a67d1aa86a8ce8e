import type { Catalogue } from '../sim/messages.ts';

/** Where each catalogue of a build is, by its language's tag. English needs none. */
export type Languages = Readonly<Record<string, string>>;

/** One of a build's languages, as somebody asked for it. */
export interface Language {
  /** The catalogue's: `es`. */
  readonly tag: string;
  /** What was asked for, which decides how numbers and dates are written: `es-MX`. */
  readonly locale: string;
}

/** Longer, accented English, which shows text that is not translated or has no room to be. No menu offers it. */
export const PSEUDO_LANGUAGE = 'en-XA';

const ENGLISH: Language = { tag: 'en', locale: 'en' };

/** Not among the settings, since a page must know it before any of the game has loaded. */
const STORED = 'fourship.language';

/** The language that the address names, or else the one that the player chose. */
export function askedLanguage(): string | undefined {
  const named = new URLSearchParams(location.search).get('lang')?.trim();
  if (named) return named;
  try {
    return localStorage.getItem(STORED) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the player's choice for later visits, in place of any that the address made. Undefined follows the browser. */
export function keepLanguage(tag: string | undefined): void {
  const address = new URL(location.href);
  if (address.searchParams.has('lang')) {
    address.searchParams.delete('lang');
    history.replaceState(history.state, '', address);
  }
  try {
    if (tag === undefined) localStorage.removeItem(STORED);
    else localStorage.setItem(STORED, tag);
  } catch {
    // It lasts as long as the page, and the game has said that it cannot save.
  }
}

function readLocale(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** Whoever reads one reads the other: `pt` and `pt-BR`, but not `zh-TW` and `zh-Hans`. */
function areWrittenAlike(first: Intl.Locale, second: Intl.Locale): boolean {
  return first.language === second.language && first.maximize().script === second.maximize().script;
}

/** The first of these wishes that the build can meet. Every build has English. */
export function matchLanguage(languages: Languages, wishes: readonly (string | undefined)[]): Language | undefined {
  const tags = [ENGLISH.tag, ...Object.keys(languages)];
  for (const wish of wishes.flatMap((wished) => readLocale(wished ?? '') ?? [])) {
    const exact = tags.find((tag) => tag === wish.baseName);
    const tag = exact ?? tags.find((other) => areWrittenAlike(wish, new Intl.Locale(other)));
    if (tag !== undefined) return tag === ENGLISH.tag ? ENGLISH : { tag, locale: wish.baseName };
  }
  return undefined;
}

/** The language for this page: the one asked for, or else the browser's, or else English. */
export function chooseLanguage(languages: Languages, asked: string | undefined): Language {
  return matchLanguage(languages, [asked, ...navigator.languages]) ?? ENGLISH;
}

/** Each catalogue that is here or on its way, by its address. */
const fetched = new Map<string, Promise<Catalogue['messages']>>();

async function download(address: string): Promise<Catalogue['messages']> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}.`);
  return (await response.json()) as Catalogue['messages'];
}

/** A language's messages, fetched once however many ask. It rejects if that fails, and can then be asked again. */
export async function fetchMessages(languages: Languages, tag: string): Promise<Catalogue['messages']> {
  if (!(tag in languages)) return {};
  const address = languages[tag];
  const messages = fetched.get(address) ?? download(address);
  fetched.set(address, messages);
  messages.catch(() => fetched.delete(address));
  return messages;
}
