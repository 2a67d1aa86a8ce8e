import { wholeNumber } from '@fourship/core/server';

/** A whole number from 1 to `most`, from the environment. Unset or blank, it is `usual`; anything else throws. */
export function readLimit(env: NodeJS.ProcessEnv, name: string, usual: number, most: number): number {
  return env[name]?.trim() ? wholeNumber(name, 1, most)(env[name]) : usual;
}
