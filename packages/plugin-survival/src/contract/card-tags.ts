/** How seldom a card is dealt, commonest first. */
export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;

/** One of `RARITIES`. */
export type Rarity = (typeof RARITIES)[number];

/** What a card is for. */
export const ROLES = ['damage', 'defence', 'control', 'support', 'mobility', 'growth'] as const;

/** One of `ROLES`. */
export type Role = (typeof ROLES)[number];
