import {
  around,
  draw,
  keel,
  lines,
  modelled,
  pair,
  placed,
  plate,
  polygon,
  star,
  turned,
  type Depiction,
  type Drawing,
} from '@fourship/kit/view/shapes';

/** A shaft of crystal that grows from the middle, at a fraction of a full turn. */
const crystal = (turns: number, length: number): Drawing =>
  turned(turns, keel(`${length} 0, ${length - 3} 2.3, 3 1.5`));

/** Things of ore and crystal, in cold colours against the warm stone. */
export const BELT_ART: Readonly<Record<string, Depiction>> = {
  grit: {
    colour: [0.6, 0.52, 1],
    motion: 'scuttle',
    drawing: draw(
      pair(lines('3 5, 8 11', '-4 5, -10 10.5')),
      keel('10 0, 4 6.5, -5 6, -9 0'),
      keel('4 0, 0 2.4, -3 0'),
    ),
  },
  pillbug: {
    colour: [0.45, 0.9, 0.4],
    motion: 'plod',
    drawing: draw(
      keel('-5 8.5, -9.5 6, -12 0'),
      keel('1.5 10.5, -3.6 9.4'),
      keel('12 0, 9 6.5, 3 10'),
      pair(lines('11 3, 12 7')),
    ),
  },
  slinger: {
    colour: [0.95, 0.5, 0.9],
    motion: 'throb',
    drawing: draw(
      pair(plate('12 9, 3 10.5, -3 3, 1 1.5, 5 7')),
      lines('12 9, 5 0, 12 -9'),
      keel('1 0, -4 4.6, -12 2.4'),
      polygon(5, 2.6, 7),
    ),
  },
  geode: {
    colour: [0.2, 0.85, 0.9],
    motion: 'drift',
    drawing: draw(
      around(5, plate('3 0, 7.5 -3, 12 0, 7.5 3')),
      turned(0.1, around(5, plate('4 -1.6, 8.6 0, 4 1.6'))),
      polygon(5, 3),
    ),
  },
  crusher: modelled(
    [0.42, 0.74, 0.18],
    [
      { stage: 2, drawing: pair(draw(plate('-9 6, -16 9.5, -11 3'), plate('-10 2, -17 2.4, -11 0.4'))) },
      { stage: 1, drawing: pair(draw(plate('-1 8, -3 14.5, -5 8'), plate('-5 7.6, -9.5 13, -8.5 6.5'))), sway: 0.05 },
      { drawing: pair(plate('-9.5 5, -8 9.4, 1 9.4, 3 5')), dark: true },
      { drawing: pair(lines('-7 5.4, -7 9', '-4.5 5.4, -4.5 9', '-2 5.4, -2 9', '0.5 5.4, 0.5 9')) },
      { drawing: draw(plate('2 3, 4 10, 10 10.5, 14.5 4, 10.5 6, 10 3.4, 8 5.6, 6.6 2.8')), sway: 0.16, lift: 1 },
      {
        drawing: draw(plate('2 -3, 4 -10, 10 -10.5, 14.5 -4, 10.5 -6, 10 -3.4, 8 -5.6, 6.6 -2.8')),
        sway: -0.16,
        lift: 1,
      },
      { drawing: keel('6 2, 2.5 5.6, -7 5.6, -11 2.6'), lift: 1, shoulder: 2.4 },
      { drawing: star(6, 3.6, 2.2), lift: 5, spin: 4, hot: true },
    ],
  ),
  motherlode: modelled(
    [0.12, 0.68, 0.74],
    [
      { stage: 2, drawing: around(9, placed(1, 18, 0, plate('-1.6 0, 0 -1, 1.8 0, 0 1'))), spin: 0.8, hot: true },
      { stage: 1, drawing: around(5, placed(1, 14.6, 0, polygon(5, 2))), spin: -0.5 },
      {
        drawing: plate('9 2, 6.6 8.6, -1 11, -8.6 8, -11.6 1, -9.6 -6.6, -2 -10.6, 6 -8'),
        spin: 0.12,
        shoulder: 4,
        dark: true,
      },
      { drawing: draw(crystal(-0.09, 14), crystal(0.1, 15), crystal(0.56, 14.5)), spin: 0.12, lift: 5 },
      { drawing: draw(crystal(0, 19), crystal(0.47, 11)), spin: 0.12, lift: 6 },
      { drawing: polygon(5, 2.4), spin: 0.12, lift: 7, hot: true },
    ],
  ),
};
