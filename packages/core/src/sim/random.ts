import { hashText, mix } from './hash.ts';

/** A seeded stream of numbers. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number;
  /** A whole number from 0 to `count` − 1. */
  below(count: number): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
  /** A Fisher-Yates shuffle of a copy. */
  shuffled<T>(items: readonly T[]): T[];
}

/** The sfc32 generator, with its state where core can snapshot it. */
export class RandomStream implements Random {
  readonly words: Int32Array = new Int32Array(4);

  constructor(seed: number, name: string) {
    this.words.set([mix(seed, 1), hashText(name), mix(hashText(name), seed), 1]);
    // Nearby seeds start alike, and drift apart within a dozen rounds.
    for (let i = 0; i < 16; i++) this.next();
  }

  next(): number {
    const { words } = this;
    const result = (words[0] + words[1] + words[3]++) | 0;
    words[0] = words[1] ^ (words[1] >>> 9);
    words[1] = words[2] + (words[2] << 3);
    words[2] = ((words[2] << 21) | (words[2] >>> 11)) + result;
    return (result >>> 0) / 0x100000000;
  }

  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}

/** A stream outside any run's state, for bots, effects and match set-up. Systems use `defineStream`. */
export function createRandom(seed: number, name: string): Random {
  return new RandomStream(seed, name);
}
