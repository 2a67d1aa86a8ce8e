import {
  arc,
  around,
  draw,
  keel,
  lines,
  pair,
  placed,
  plate,
  polygon,
  star,
  turned,
  type Depiction,
} from '@fourship/kit/view/shapes';

/** The horde: each kind has its own silhouette, colour and way of moving. */
export const ENEMY_ART: Readonly<Record<string, Depiction>> = {
  mote: { colour: [0.55, 0.38, 1], motion: 'spin', drawing: around(3, plate('0 0, 5 -5, 12 1, 4 3.5')) },
  dart: { colour: [0.1, 0.78, 0.72], motion: 'flap', drawing: keel('12 0, -10 10, -4 0') },
  spitter: {
    colour: [0.62, 0.85, 0.14],
    motion: 'throb',
    drawing: draw(pair(plate('12 2.5, 7 8, 0 6, 4 3')), keel('5 2, 0 8, -7 7, -11 0'), polygon(3, 3.2, -2.5)),
  },
  splitter: {
    colour: [0.72, 0.22, 0.82],
    motion: 'drift',
    drawing: around(3, plate('1.6 0, 5.4 -6.6, 12 -3.5, 9.5 2, 10 6.5, 5.4 6.6')),
  },
  shard: { colour: [0.72, 0.28, 0.85], motion: 'tumble', drawing: plate('12 0, -1 7.5, -11 2, -3 -7') },
  ram: {
    colour: [0.9, 0.44, 0.1],
    motion: 'plod',
    drawing: draw(keel('3 4, -7 7, -11.5 3, -9 0'), pair(plate('12 7.5, 2 11, -2 6, 3 4.5')), keel('9 0, 3 6, -2 0')),
  },
  comet: {
    colour: [0.3, 0.65, 1],
    motion: 'glide',
    drawing: draw(pair(lines('1 6, -11 8')), keel('5 4, -12 0'), keel('12 0, 5 6.5, -2 4, 1 0')),
  },
  weaver: {
    colour: [0.72, 0.66, 0.92],
    motion: 'scuttle',
    drawing: draw(
      pair(lines('3 2, 7 8, 12 7', '1 2, 1 9, 4 12', '-1 2, -6 9, -11 10.5')),
      keel('0 0, -4 4.5, -9 3.5, -11.5 0'),
      keel('8 0, 3 3.5, -1.5 0'),
    ),
  },
  bomber: { colour: [1, 0.76, 0.12], motion: 'swell', drawing: draw(star(8, 12, 7.4), polygon(4, 4)) },
  aegis: {
    colour: [0.24, 0.5, 1],
    motion: 'plod',
    drawing: draw(keel('4 0, -2 6.5, -11 4, -8 0'), keel('12 0, 10 6.5, 3.5 11.5, 2 9, 6 4.5, 7 0')),
  },
  orbiter: {
    colour: [0.2, 0.82, 0.95],
    motion: 'spin',
    drawing: draw(around(2, plate('11.5 -3, 10 6, 3 11, -6 10, 2 7.5, 7.5 3')), polygon(4, 4.6)),
  },
  mender: {
    colour: [0.2, 0.9, 0.45],
    motion: 'swell',
    drawing: draw(around(4, arc(11, 0.075, 0.175)), around(4, plate('0 0, 7 -3.6, 12 0, 7 3.6')), polygon(8, 3.4)),
  },
  blinker: {
    colour: [0.78, 0.4, 1],
    motion: 'tumble',
    drawing: draw(around(2, plate('0 0, 11 -7.5, 8 0, 11 7.5')), around(2, lines('-3.5 8, 0 11.5, 3.5 8'))),
  },
  sniper: {
    colour: [0.95, 0.88, 0.45],
    motion: 'still',
    drawing: draw(pair(plate('-2 2, -6 10.5, -11 11, -8 2')), keel('12 0.9, -3 1.6'), keel('1 0, -4 4.6, -11 0')),
  },
  brood: {
    colour: [0.75, 0.24, 0.68],
    motion: 'throb',
    drawing: draw(turned(1 / 10, star(5, 12, 8)), around(5, placed(1, 6.6, 0, polygon(6, 3.8))), polygon(5, 3.2)),
  },
  leech: {
    colour: [0.42, 0.8, 0.5],
    motion: 'swim',
    drawing: draw(keel('-5 3, -12 0'), keel('1 0, -2 5, -7 3.2, -6 0'), keel('7 0, 12 4.5, 4 7, -1.5 4, -1 0')),
  },
};
