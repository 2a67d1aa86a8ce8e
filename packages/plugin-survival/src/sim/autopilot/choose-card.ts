import { createRandom } from '@fourship/core/sim';
import type { Card, Offer } from '../../contract/index.ts';
import type { World } from '../world.ts';

/** From 0 to 1, fixed for a seed and a slot, so that bots fly many different builds. */
function taste({ context }: World, slot: number, { row }: Card): number {
  return createRandom(context.setup.seed, `taste ${slot} ${row.id}`).next();
}

function merit(card: Card, weapons: number): number {
  if (card.kind === 'evolution') return 100;
  if (card.kind === 'supply') return 0;
  if (card.kind === 'perk') return 4.5;
  const pairs = card.leadsTo?.owned ? 1.5 : 0;
  if (card.kind === 'passive') return card.fromLevel === 0 ? 2.5 + pairs * 2 : 3.5;
  return card.fromLevel === 0 ? 8.5 - weapons + pairs : 5 + pairs;
}

/** The index of the card that a bot likes best: evolutions, then a few weapons and their partners. */
export function chooseCard(world: World, { slot, cards }: Offer): number {
  const weapons = world.field.readout(slot).weapons.length;
  const scores = cards.map(
    (card) => merit(card, weapons) + 1.5 * (card.toLevel - card.fromLevel) + 3 * taste(world, slot, card),
  );
  return scores.indexOf(Math.max(...scores));
}
