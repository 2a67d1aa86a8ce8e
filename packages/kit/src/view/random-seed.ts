/** A whole number of 32 bits that nobody chose, for a seed or a name. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
