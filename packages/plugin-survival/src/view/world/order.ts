/** The order in which batches are painted, so that what matters most is never covered. */
export const Order = {
  nebula: 1,
  stars: 2,
  floor: 3,
  groundRings: 4,
  groundStreaks: 5,
  sprites: 6,
  bosses: 7,
  streaks: 8,
  rings: 9,
  topSprites: 10,
  ships: 11,
  models: 12,
} as const;
