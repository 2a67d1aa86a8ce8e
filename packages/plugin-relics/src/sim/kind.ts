import {
  defineEvent,
  defineStream,
  tunable,
  type EventType,
  type Random,
  type Slice,
  type Trial,
  type Tunable,
} from '@fourship/core/sim';
import { msg } from '@fourship/kit/sim';
import { definePerkKind, type PerkKind } from '@fourship/plugin-survival/contract';

const firstCards: Trial = {
  id: 'relics.first-cards',
  label: 'One bot flies the first minute and a half of a mission',
  scenario: 'mission',
  crew: [{ bot: true }],
  ticks: 5400,
};

export const weight: Tunable = tunable('Relics.WEIGHT', {
  label: 'Relics in offers',
  description: 'The weight of all relics together when a card is drawn. A weapon that the pilot has weighs 3.',
  group: 'Relics',
  unit: '×',
  default: 1.5,
  min: 0,
  max: 20,
  trial: firstCards,
});

export const relicKind: PerkKind = definePerkKind('relics.relics', {
  id: 'relic',
  label: msg('Relic'),
  plural: msg('Relics'),
  most: 6,
  weight: ({ context }) => context.tuned(weight),
});

export const chance: Slice<Random> = defineStream('relics.chance');

/** A relic did its work at (x, y). `relic` is an index into the table. */
export const acted: EventType<Record<'pilot' | 'relic' | 'x' | 'y', number>> = defineEvent('relics.acted', {
  pilot: 0,
  relic: 0,
  x: 0,
  y: 0,
});
