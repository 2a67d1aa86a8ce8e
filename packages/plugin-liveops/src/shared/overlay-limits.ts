/** Every mix of the overlays that are `split` at one time is checked, so there can only be a few. */
export const MOST = { overlays: 50, values: 500, split: 5 } as const;

/** What is wrong with a name, if anything. Names go into addresses and run reports. */
export function faultInName(name: string): string | undefined {
  if (/^[A-Za-z0-9][\w.-]{0,39}$/.test(name)) return undefined;
  return 'An overlay\'s name has 1 to 40 letters from A to Z, digits, dots, dashes or underscores, and starts with a letter or digit, such as "double-xp".';
}
