import { defineSlot, type Slot, type TickContext } from '@fourship/core/sim';
import { formatList, pilotName, t, type MessageValues } from './messages.ts';

/** How a run ended, in a few words. It is data, so it can be stored and said later in any language. */
export interface Headline {
  /** `msg('{winners} won {high}–{low}')`. Besides `values`, it has the names of the `winners`, and `winnerCount`. */
  readonly text: string;
  readonly values?: MessageValues;
  /** By roster slot. The results mark their cards. */
  readonly winners?: readonly number[];
}

/** Filled by `./sim` entries. Each is asked about a run that has ended, and the first to answer is used. */
export const headlines: Slot<(context: TickContext) => Headline | undefined> = defineSlot('kit.headlines');

/** What the run's plugins call its ending. Undefined while it goes on, or if "won" or "lost" says it all. */
export function headlineOf(context: TickContext): Headline | undefined {
  if (context.outcome === 'running') return undefined;
  return context.all(headlines).reduce<Headline | undefined>((found, ask) => found ?? ask(context), undefined);
}

/** A headline in the player's language. Pilots whom `nameOf` does not name are "P1" to "P4". */
export function describeHeadline(
  { text, values, winners = [] }: Headline,
  nameOf?: (slot: number) => string | null | undefined,
): string {
  const names = winners.map((slot) => pilotName(slot, nameOf?.(slot)));
  return t(text, { winners: formatList(names), winnerCount: winners.length, ...values });
}
