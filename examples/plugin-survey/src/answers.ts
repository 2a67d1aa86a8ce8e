import { msg } from '@fourship/kit/sim';

/** What a player may say, by id. */
export const ANSWERS: ReadonlyMap<string, string> = new Map([
  ['easy', msg('Too easy')],
  ['fair', msg('About right')],
  ['hard', msg('Too hard')],
]);

/** How often one answer has been given. */
export interface Count {
  readonly answer: string;
  readonly votes: number;
}
