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

/** Used in their place when the error has the value that says where the fault is. */
const PLACED_CORE_ERRORS: ReadonlyMap<string, readonly [place: string, template: string]> = new Map([
  [
    'invalid-data',
    [
      'field',
      msg(
        '{what} is not valid at {field}: {fault, select, missing {it is missing} small {it falls short of its limit of {limit}} large {it is past its limit of {limit}} other {it is not written as it should be}}.',
      ),
    ],
  ],
  [
    'not-json',
    ['line', msg('{what} is not valid JSON at line {line}: it is mistyped, cut short or another kind of file.')],
  ],
]);

function coreTemplateOf({ code, values }: FourshipError): string | undefined {
  const placed = PLACED_CORE_ERRORS.get(code);
  return placed && values[placed[0]] ? placed[1] : CORE_ERRORS.get(code);
}

/** An error for a player, with a code for programs: `throw refusal('room-full', 'The room is full.')`. */
export function refusal(code: string, english: string, values?: MessageValues): Refusal {
  return Object.assign(new FourshipError(t(english, values), { code, values }), { template: english });
}

/** What to tell a player about anything that was thrown. */
export function describeError(error: unknown): string {
  if (!isFourshipError(error)) return messageOf(error);
  const template = (error as Partial<Refusal>).template ?? coreTemplateOf(error);
  return (template && translate(template, error.values)) ?? t(error.message);
}
