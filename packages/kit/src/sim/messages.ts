import { IntlMessageFormat } from 'intl-messageformat';
import { onChange, signal } from './observing.ts';

/** What goes in a message's placeholders. Text stays as it is: it is never read as a message. */
export type MessageValues = Readonly<Record<string, string | number>>;

/** The words of one language. */
export interface Catalogue {
  /** A BCP 47 tag, for plurals, numbers and dates. */
  readonly locale: string;
  /** By their English. A message that is missing or broken stays in English. */
  readonly messages: Readonly<Record<string, string>>;
}

/** English needs no entries, since each message is its own. */
export const ENGLISH: Catalogue = { locale: 'en', messages: {} };

// A page speaks one language at a time, and passing it to every function that makes a sentence would bury them.
const speaking = /* @__PURE__ */ signal({ ...ENGLISH, formats: new Map<string, IntlMessageFormat>() });

/** Chooses the language of every message. Each screen and `effect` that has said one says it again. */
export function setCatalogue(catalogue: Catalogue): void {
  speaking.value = { ...catalogue, formats: new Map() };
}

/** Calls back after each change of language, until the returned function is called. */
export function onLanguageChange(listener: () => void): () => void {
  return onChange(speaking, listener);
}

/** The language in use, for `Intl`. */
export function currentLocale(): string {
  return speaking.value.locale;
}

function format(message: string, values: MessageValues): string {
  const { formats, locale } = speaking.value;
  const parsed = formats.get(message) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
  formats.set(message, parsed);
  return parsed.format(values) as string;
}

/** A message's translation. It is undefined if there is none, or if that cannot be said with these values. */
export function translate(english: string, values?: MessageValues): string | undefined {
  const { messages } = speaking.value;
  if (!Object.hasOwn(messages, english)) return undefined;
  try {
    return values ? format(messages[english], values) : messages[english];
  } catch {
    return undefined;
  }
}

/**
 * Words for a player, in their language. With `values`, the English is an ICU message:
 * `t('{name} has {count, plural, one {# gem} other {# gems}}', { name, count })`. Without them it is only looked up, so
 * it may be a row's name or a plugin's label. Call it when the words are shown, and never for what a run keeps.
 */
export function t(english: string, values?: MessageValues): string {
  return translate(english, values) ?? (values ? format(english, values) : english);
}

/** Like `t`, for a word that means something else elsewhere. `tIn('a replay', 'Play')` is `Play [a replay]` in a catalogue. */
export function tIn(context: string, english: string): string {
  return translate(`${english} [${context}]`) ?? t(english);
}

/** Marks English that is declared now, such as a label, and goes through `t` when it is shown. */
export function msg(english: string): string {
  return english;
}

/** A number as the player's language writes it. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(currentLocale(), options);
}

/** A size as limits are stated: "256 kB" or "16 MB". */
export function formatBytes(bytes: number): string {
  const [unit, size] = bytes < 1024 * 1024 ? ['kilobyte', bytes / 1024] : ['megabyte', bytes / 1024 / 1024];
  return formatNumber(size, { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** A date and a time of day, as the player's language writes them. `time` is in milliseconds since 1970. */
export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** Names joined as the player's language joins them: "Ada, Bo and Cy". */
export function formatList(items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  // The game's English is British, with no comma before the "and".
  const locale = currentLocale() === 'en' ? 'en-GB' : currentLocale();
  return new Intl.ListFormat(locale, { type }).format(items);
}

/** What every screen calls the pilot in a roster slot: their own name, or "P1" to "P4". */
export function pilotName(slot: number, name?: string | null): string {
  return name?.trim() ? name : t('P{number}', { number: slot + 1 });
}
