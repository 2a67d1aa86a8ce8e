import {
  arc,
  around,
  draw,
  keel,
  lines,
  pair,
  plate,
  polygon,
  star,
  type Drawing,
  type Motion,
} from '@fourship/kit/view/shapes';
import type { SHOT_FORMS } from '../../contract/index.ts';

/** What a shot looks like, by its weapon's `form`, when the weapon has no shape of its own. */
export const FORM_ART: Readonly<Record<(typeof SHOT_FORMS)[number], { drawing: Drawing; motion: Motion }>> = {
  bolt: { motion: 'still', drawing: keel('12 0, 4 4, -12 0') },
  blade: { motion: 'whirl', drawing: draw(star(4, 12, 3.6), polygon(8, 2)) },
  mine: { motion: 'drift', drawing: draw(around(6, lines('7 0, 12 0')), polygon(6, 7.5), polygon(6, 2)) },
  missile: { motion: 'still', drawing: draw(pair(plate('-3 2, -11 8, -9 2')), keel('12 0, 5 3.6, -9 3')) },
  disc: { motion: 'whirl', drawing: keel('8 0, 4 6, -6 11, -7 8.5, -1 4, 1 0') },
  flame: { motion: 'swell', drawing: around(3, plate('0 0, 4 -5, 11 -3, 7 -1, 5 4')) },
  well: { motion: 'spin', drawing: around(3, arc(6, 0, 0.42, 5.5)) },
  shell: { motion: 'spin', drawing: draw(star(7, 12, 7), polygon(7, 3.4)) },
};
