import { msg } from '@fourship/kit/sim';
import { definePerkKind, type PerkKind } from '@fourship/plugin-survival/contract';
import { cardWeight } from './tuning.ts';

/** Links, as a family of cards. */
export const link: PerkKind = definePerkKind('links.links', {
  id: 'link',
  label: msg('Link'),
  plural: msg('Links'),
  most: 3,
  weight: ({ context }, slot) => context.tuned(cardWeight) / (context.state(link.racks)[slot].count > 0 ? 2 : 1),
});
