import { FourshipError } from '@fourship/core/sim';

/** One key and its value, as they are written in a file. */
export interface Entry {
  readonly key: string;
  readonly value: unknown;
  readonly line: number;
  /** It is from a spreadsheet that may write a point between thousands. */
  readonly mayGroupThousands?: boolean;
}

/** Whether a name is meant as a tunable's key, rightly or not. */
export type IsKey = (name: string) => boolean;

/** The line, from 1, that holds an offset into a text. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** The refusal for a file of some other kind. */
export function notTunables(name: string): FourshipError {
  const needs = 'it needs JSON with a number for each key, or CSV with keys and then numbers';
  return new FourshipError(`${name} is not a tunables file: ${needs}.`, { code: 'other-format' });
}
