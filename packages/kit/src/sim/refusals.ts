import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';
import { msg, t, translate, type MessageValues } from './messages.ts';

/** An error whose sentence can be said again elsewhere, in another language. */
export interface Refusal extends FourshipError {
  /** The English message, with its placeholders. */
  readonly template: string;
}

/** Core has no catalogue. These stand for those of its errors that a player can meet, by code. */
const CORE_ERRORS: ReadonlyMap<string, string> = new Map([
  ['damaged-bytes', msg('{what} is damaged.')],
  ['empty-file', msg('{what} is empty.')],
  ['invalid-data', msg('{what} is damaged.')],
  ['missing-plugin', msg('This run needs the plugin "{plugin}", which is not in this build.')],
  ['newer-plugin', msg('This run needs a newer revision of the plugin "{plugin}": update the game.')],
  ['not-json', msg('{what} is not valid JSON: it is mistyped, cut short or another kind of file.')],
  ['not-text', msg('{what} is not UTF-8 or UTF-16 text.')],
]);

/** An error for a player, with a code for programs: `throw refusal('room-full', 'The room is full.')`. */
export function refusal(code: string, english: string, values?: MessageValues): Refusal {
  return Object.assign(new FourshipError(t(english, values), { code, values }), { template: english });
}

/** What to tell a player about anything that was thrown. */
export function describeError(error: unknown): string {
  if (!isFourshipError(error)) return messageOf(error);
  const template = (error as Partial<Refusal>).template ?? CORE_ERRORS.get(error.code);
  return (template && translate(template, error.values)) ?? t(error.message);
}
