import {
  arc,
  around,
  draw,
  keel,
  lines,
  modelled,
  pair,
  plate,
  polygon,
  star,
  turned,
  type Depiction,
  type Drawing,
  type Part,
} from '@fourship/kit/view/shapes';

const FEATHERS = draw(
  plate('5.4 13, 0.4 17, -5.4 18, -0.6 14, 4 10.6'),
  plate('4.6 10.4, -1.4 13.4, -7.6 13.6, -2.2 10.4, 3.6 7.6'),
  plate('3.6 7.2, -2.4 9.6, -8 9, -2.8 6.6, 2 4.6'),
  plate('1.6 4.4, -2.8 5.8, -7 5, -2.4 2.6'),
);
const PINION = plate('4.6 2, 8.6 7.4, 7.6 13.4, 0.6 20.6, 4.2 13, 4 8, 0.6 3');

/** The Phoenix's wings beat against each other, so each is a part of its own. */
function wings(drawing: Drawing, lift: number): Part[] {
  return [
    { drawing, lift, sway: 0.15 },
    { drawing: pair(drawing).slice(drawing.length), lift, sway: -0.15 },
  ];
}

/** Things of plasma and bent light, in blues and violets against the gold. */
export const STAR_ART: Readonly<Record<string, Depiction>> = {
  cinder: {
    colour: [0.42, 0.56, 1],
    motion: 'flap',
    drawing: draw(keel('11 0, 8 5.4, 2 7.4, -9 8.5, -3 3.6, -12 0'), polygon(5, 3, 4.4)),
  },
  prism: {
    colour: [0.3, 0.95, 0.85],
    motion: 'still',
    drawing: draw(around(3, plate('0 0, 3.4 -4.4, 12 0, 3.4 4.4')), turned(1 / 6, around(3, lines('5.4 0, 9.5 0')))),
  },
  graviton: {
    colour: [0.85, 0.36, 1],
    motion: 'throb',
    drawing: draw(
      pair(plate('11.5 4, 11.5 9, -2 10.5, -9 6, -11 0, -6 0, -4.6 3, -1 5')),
      pair(lines('7 4.4, 7 9.4')),
      polygon(4, 2.6, 3),
    ),
  },
  dwarf: {
    colour: [0.6, 0.92, 0.22],
    motion: 'swell',
    drawing: draw(around(5, plate('6 -3, 10.4 -2, 11.6 3, 8.6 0.8, 6 2')), polygon(10, 7), lines('-4 0, 4 0')),
  },
  pulsar: modelled(
    [0.3, 0.92, 0.55],
    [
      { stage: 2, drawing: around(2, draw(arc(10, -0.2, 0.7, 0, 11), plate('24 -1.4, 29 0, 24 1.4'))), spin: 1.1 },
      { stage: 1, drawing: around(2, arc(7.6, -0.19, 0.69, 0, 9.4)), spin: 1.1 },
      { drawing: around(2, draw(arc(5.4, -0.16, 0.66, 0, 7.6), keel('19 0, 22 7, 4 1.8'))), spin: 1.1 },
      { drawing: around(2, keel('25 0, 17 1.3, 6 0')), spin: 1.1, lift: 4, hot: true },
      { drawing: polygon(10, 8), lift: 1, shoulder: 3, spin: -2 },
      { drawing: star(4, 5.4, 2), lift: 6, spin: -4, hot: true },
    ],
  ),
  phoenix: modelled(
    [0.72, 0.4, 1],
    [
      { stage: 2, drawing: pair(plate('8 7.4, 13.6 10.4, 12 17.4, 10.4 12')), hot: true },
      { stage: 1, drawing: pair(plate('-6 2, -11 5.4, -15 8, -17 12, -12.6 9.4, -9.6 5.6')), sway: 0.07 },
      {
        drawing: draw(
          pair(plate('-6 0.8, -12.4 2.2, -17 3.2, -21 6.8, -15.6 5.8, -11.6 3.4')),
          keel('-6 0, -15 0.7, -19.4 1.9, -24 0'),
        ),
        sway: -0.07,
      },
      ...wings(FEATHERS, 0),
      ...wings(PINION, 2),
      { drawing: keel('7.4 1.2, 3 3.6, -2.6 3, -8 0'), lift: 2, shoulder: 1.2 },
      { drawing: draw(pair(plate('11 1.6, 7.6 4.2, 9 1.4')), keel('16 0, 12.6 1, 11.4 2.1, 9 1.6, 6 1.2')), lift: 3 },
      { drawing: draw(keel('3.8 0, 0.8 1.9, -3.4 0'), keel('15 0, 12.6 0.6')), lift: 5, hot: true },
    ],
  ),
};
