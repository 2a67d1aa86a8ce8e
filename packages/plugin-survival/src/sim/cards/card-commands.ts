import { type CommandHandler, type Pilot, type TickContext } from '@fourship/core/sim';
import { pilotName, refusal } from '@fourship/kit/sim';
import { banishCommand, pickCommand, rerollCommand } from '../../contract/index.ts';
import { senderOf } from '../pilots/crew.ts';
import type { Hand } from '../state.ts';
import { thisWorld, type World } from '../world.ts';
import { dealCards, takeCard } from './deal-offers.ts';
import { barCard, roomFor, Suit, suitOf } from './deck.ts';
import { drawCard } from './draw-card.ts';
import { CardTuning } from './tuning.ts';

interface Turn {
  readonly world: World;
  readonly pilot: Pilot;
  readonly hand: Hand;
}

export const rerollsLeft = (world: World, hand: Hand): number =>
  Math.max(0, world.tuned(CardTuning.rerolls) - hand.rerollsUsed);
export const banishesLeft = (world: World, hand: Hand): number =>
  Math.max(0, world.tuned(CardTuning.banishes) - hand.banishesUsed);

function turnOf(context: TickContext, sender: Pilot | undefined, serial: number | undefined): Turn {
  const world = context.get(thisWorld);
  const pilot = senderOf(sender);
  const hand = world.hands[pilot.slot];
  if (hand.ranks === 0) throw refusal('no-offer', '{pilot} has no offer to answer.', { pilot: pilotName(pilot.slot) });
  if (serial !== undefined && serial !== hand.serial) throw refusal('stale-offer', 'That offer has been replaced.');
  return { world, pilot, hand };
}

function cardAt({ world, pilot, hand }: Turn, place: number): number {
  const card = hand.cards[place];
  if (card < 0 || roomFor(world, pilot.slot, card) === 0)
    throw refusal('no-card', 'The offer has no card {card}.', { card: place + 1 });
  return card;
}

export const cardCommands: readonly CommandHandler[] = [
  pickCommand.handle((context, { card, serial }, sender) => {
    const turn = turnOf(context, sender, serial);
    takeCard(turn.world, turn.pilot, cardAt(turn, card));
  }),
  rerollCommand.handle((context, { serial }, sender) => {
    const { world, pilot, hand } = turnOf(context, sender, serial);
    if (rerollsLeft(world, hand) === 0) throw refusal('no-rerolls', 'There are no rerolls left.');
    hand.rerollsUsed++;
    dealCards(world, pilot.slot, [...hand.cards]);
  }),
  banishCommand.handle((context, { card: place, serial }, sender) => {
    const turn = turnOf(context, sender, serial);
    const { world, pilot, hand } = turn;
    const card = cardAt(turn, place);
    if (banishesLeft(world, hand) === 0) throw refusal('no-banishes', 'There are no banishes left.');
    if (suitOf(card) === Suit.supply) throw refusal('supply-card', 'A supply card cannot be banished.');
    hand.banishesUsed++;
    barCard(world, pilot.slot, card);
    hand.cards[place] = drawCard(world, pilot.slot, hand.cards);
    // Any empty place goes last, so that a card's index is the same here as on screen.
    hand.cards.sort((a, b) => Number(a < 0) - Number(b < 0));
    hand.serial++;
  }),
];
