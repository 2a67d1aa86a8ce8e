import { defineContent, definePlugin } from '@fourship/core/sim';
import * as z from 'zod/mini';

const amount = z.number().check(z.gte(0), z.lte(5000));
const stats = z.partial(z.object({ damage: amount, cooldown: amount }));

export const guns = defineContent(
  'armoury.guns',
  z
    .object({
      id: z.string(),
      name: z.string(),
      price: z.optional(z.int().check(z.gte(0), z.lte(5000))),
      stats,
      levels: z.array(stats),
    })
    .check(z.refine(({ price, stats }) => !price || price >= (stats.damage ?? 0), 'it must cost at least its damage')),
);

/** A game with one table, of three rows. */
export const armoury = definePlugin({
  id: 'armoury',
  revision: 1,
  content: [guns],
  scenarios: [{ id: 'range', label: 'Range' }],
  provides: [
    guns.fill(
      {
        id: 'rail',
        name: 'Railgun',
        price: 900,
        stats: { damage: 34, cooldown: 1.75 },
        levels: [{ damage: 16 }, { cooldown: 1 }],
      },
      { id: 'pea', name: 'Pea shooter', stats: { damage: 2, cooldown: 0.2 }, levels: [] },
      { id: 'beam', name: 'Beam, wide', price: 50, stats: { damage: 5 }, levels: [{ damage: 1 }] },
    ),
  ],
});
