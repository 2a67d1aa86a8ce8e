/** Where every hash starts. */
export const HASH_START = 0x2545f491;

/** Folds one 32-bit word into a hash. Each step is one-to-one, so a single changed word always shows. */
export function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Folds the first `count` items of an integer array into a hash. */
export function mixAll(hash: number, words: Int32Array, count: number): number {
  let result = hash;
  for (let i = 0; i < count; i++) result = mix(result, words[i]);
  return result;
}

/** A 32-bit hash of some text, the same in every engine. */
export function hashText(text: string): number {
  let hash = HASH_START;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return mix(hash, text.length) >>> 0;
}

/** A hash as people and scripts see it: eight hexadecimal digits. */
export function formatHash(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
