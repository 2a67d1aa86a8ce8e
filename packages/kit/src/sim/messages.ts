import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';
import { IntlMessageFormat } from 'intl-messageformat';

/** What goes in a message's placeholders. Text stays as it is: it is never read as a message. */
export type MessageValues = Readonly<Record<string, string | number>>;

/** The words of one language. */
export interface Catalogue {
  /** A BCP 47 tag, for plurals, numbers and dates. */
  readonly locale: string;
  /** By their English, or by `error.CODE` for one of core's errors. A message that is missing stays in English. */
  readonly messages: Readonly<Record<string, string>>;
}

/** English needs no entries, since each message is its own. */
export const ENGLISH: Catalogue = { locale: 'en', messages: {} };

// A page speaks one language at a time, and passing it to every function that makes a sentence would bury them.
const speaking = { catalogue: ENGLISH, formats: new Map<string, IntlMessageFormat>() };

/** Chooses the language of every message from now on. */
export function setCatalogue(catalogue: Catalogue): void {
  speaking.catalogue = catalogue;
  speaking.formats.clear();
}

/** The language in use, for `Intl`. */
export function currentLocale(): string {
  return speaking.catalogue.locale;
}

function lookUp(key: string): string | undefined {
  const { messages } = speaking.catalogue;
  return Object.hasOwn(messages, key) ? messages[key] : undefined;
}

function format(message: string, values: MessageValues): string {
  let parsed = speaking.formats.get(message);
  parsed ??= new IntlMessageFormat(message, currentLocale(), undefined, { ignoreTag: true });
  speaking.formats.set(message, parsed);
  return parsed.format(values) as string;
}

/**
 * Words for a player, in their language. With `values`, the English is an ICU message:
 * `t('{name} has {count, plural, one {# gem} other {# gems}}', { name, count })`. Without them it is only looked up, so
 * it may be a row's name or a plugin's label. Call it when the words are shown, and never for what a run keeps.
 */
export function t(english: string, values?: MessageValues): string {
  const message = lookUp(english) ?? english;
  return values ? format(message, values) : message;
}

/** Marks English that is declared now, such as a label, and goes through `t` when it is shown. */
export function msg(english: string): string {
  return english;
}

/** A number as the player's language writes it. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(currentLocale(), options);
}

/** Names joined as the player's language joins them: "Ada, Bo and Cy". */
export function formatList(items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  // The game's English is British, with no comma before the "and".
  const locale = currentLocale() === 'en' ? 'en-GB' : currentLocale();
  return new Intl.ListFormat(locale, { type }).format(items);
}

/** An error for a player, with a code for programs: `throw refusal('room-full', 'The room is full.')`. */
export function refusal(code: string, english: string, values?: MessageValues): FourshipError {
  return new FourshipError(t(english, values), { code, values });
}

/** What to tell a player about anything that was thrown. */
export function describeError(error: unknown): string {
  if (!isFourshipError(error)) return messageOf(error);
  const translated = lookUp(`error.${error.code}`);
  return translated === undefined ? t(error.message) : format(translated, error.values);
}

/** What every screen calls the pilot in a roster slot: their own name, or "P1" to "P4". */
export function pilotName(slot: number, name?: string | null): string {
  return name?.trim() ? name : t('P{number}', { number: slot + 1 });
}
