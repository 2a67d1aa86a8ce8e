import { currentLocale } from '@fourship/kit/sim';
import type { Offer } from '../../contract/index.ts';
import type { World } from '../world.ts';
import { banishesLeft, rerollsLeft } from './card-commands.ts';
import { familyOf } from './deck.ts';
import { describeCard } from './describe-card.ts';

export function describeOffer(world: World, slot: number): Offer | undefined {
  const hand = world.hands[slot];
  const { ranks, serial, cards, deadline } = hand;
  if (ranks === 0 || world.context.pilots.slots[slot].parked) return undefined;
  const rerolls = rerollsLeft(world, hand);
  const banishes = banishesLeft(world, hand);
  const builds = world.builds.map(({ signature }) => signature);
  const key = [serial, ranks, cards, deadline, rerolls, banishes, builds, currentLocale()].join();
  if (world.offers[slot]?.key === key) return world.offers[slot].offer;
  const family = familyOf(world, cards[0]);
  const offer: Offer = {
    slot,
    serial,
    ranks,
    rerolls,
    banishes,
    reward: family && family.racks[slot].owed > 0 ? family.kind.label : undefined,
    level: hand.batched
      ? world.ships[slot].level
      : Math.max(1, world.ships[slot].level - hand.banked - hand.due + ranks),
    cards: cards.filter((card) => card >= 0).map((card) => describeCard(world, slot, card, ranks)),
    deadline: world.rules.levelUp === 'shield' ? deadline : undefined,
  };
  world.offers[slot] = { key, offer };
  return offer;
}
