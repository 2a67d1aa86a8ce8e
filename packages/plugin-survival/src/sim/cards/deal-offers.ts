import { ticksIn, type Pilot } from '@fourship/core/sim';
import { NO_WEAPON, picked } from '../../contract/index.ts';
import { logFor, type World } from '../world.ts';
import { releaseBatch } from './batches.ts';
import { applyCard, roomFor, rowOf, Suit, suitOf } from './deck.ts';
import { drawCard } from './draw-card.ts';
import { CardTuning } from './tuning.ts';

/** Whether somebody's offer is stopping the run. */
export function isChoosing({ rules, context, hands }: World): boolean {
  if (rules.levelUp !== 'hold') return false;
  for (const { slot, parked } of context.pilots.present) if (hands[slot].ranks > 0 && !parked) return true;
  return false;
}

/** Fills a hand with new cards, avoiding `stale` ones while there are others to give. */
export function dealCards(world: World, slot: number, stale: readonly number[] = []): void {
  const hand = world.hands[slot];
  const dealt: number[] = [];
  for (let place = 0; place < hand.cards.length; place++) {
    const card = drawCard(world, slot, [...dealt, ...stale]);
    dealt.push(card < 0 || suitOf(card) === Suit.supply ? drawCard(world, slot, dealt) : card);
  }
  dealt.forEach((card, place) => (hand.cards[place] = card));
  hand.serial++;
}

function openOffer(world: World, slot: number): void {
  const hand = world.hands[slot];
  const { mostRanks, catchUpRanks } = world.mechanics.offers;
  hand.ranks = hand.batched ? Math.min(hand.due, mostRanks) : hand.due > catchUpRanks ? catchUpRanks : 1;
  if (world.rules.levelUp === 'shield')
    hand.deadline = world.context.time + ticksIn(world.tuned(CardTuning.choiceTime));
  dealCards(world, slot);
}

/** Takes one of the open offer's cards. Levels that it has no room for are kept for a later offer. */
export function takeCard(world: World, pilot: Pilot, card: number): void {
  const hand = world.hands[pilot.slot];
  const ranks = Math.min(hand.ranks, roomFor(world, pilot.slot, card));
  const event = logFor(world, picked, pilot);
  event.ranks = ranks;
  event.evolved = suitOf(card) === Suit.weapon && world.catalogue.weapons.rows[rowOf(card)].evolves ? 1 : 0;
  event.weapon = suitOf(card) === Suit.weapon ? rowOf(card) : NO_WEAPON;
  applyCard(world, pilot.slot, card, ranks);
  hand.due -= ranks;
  hand.ranks = 0;
  if (hand.batched) {
    hand.banked += hand.due;
    hand.due = 0;
    hand.batched = false;
  }
  const grace = ticksIn(world.tuned(CardTuning.resumeImmunity));
  for (const { slot, parked } of world.rules.levelUp === 'hold' ? world.context.pilots.present : [pilot]) {
    if (!parked) world.ships[slot].immuneLeft = Math.max(world.ships[slot].immuneLeft, grace);
  }
}

function hasDeadCard(world: World, slot: number): boolean {
  return world.hands[slot].cards.some((card) => card >= 0 && roomFor(world, slot, card) === 0);
}

/** Opens an offer for each pilot who is due one, and deals again where a drop has made a card useless. */
export function dealOffers(world: World): void {
  for (const { slot, parked } of world.context.pilots.present) {
    const hand = world.hands[slot];
    if (parked) continue;
    if (hand.ranks === 0 && hand.due > 0) openOffer(world, slot);
    else if (hand.ranks > 0 && hasDeadCard(world, slot)) dealCards(world, slot);
  }
}

/** Where a level-up only shields, a pilot who lets the time run out gets the first card. A parked one's time waits. */
function pickForTheSlow(world: World): void {
  for (const pilot of world.context.pilots.present) {
    const hand = world.hands[pilot.slot];
    if (hand.ranks === 0) continue;
    if (pilot.parked) hand.deadline++;
    else if (world.context.time >= hand.deadline) takeCard(world, pilot, hand.cards[0]);
  }
}

export function settleOffers(world: World): void {
  releaseBatch(world);
  dealOffers(world);
  if (world.rules.levelUp === 'shield') pickForTheSlow(world);
}
