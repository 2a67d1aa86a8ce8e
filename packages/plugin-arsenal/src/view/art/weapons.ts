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
  ring,
  star,
  turned,
  type Depiction,
  type Drawing,
} from '@fourship/kit/view/shapes';

/** Icons point up and to the right. */
const raised = (...parts: Drawing[]): Drawing => turned(-1 / 8, draw(...parts));

const needles = (x: number, y: number): Drawing => lines(`${x} ${y}, ${x + 5} ${y}`, `${x + 8} ${y}, ${x + 13} ${y}`);
const arrow = draw(lines('-12 0, 5 0'), keel('12 0, 4 3.4, 6 0'), pair(lines('-8 0, -11.5 3')));
const crescent = keel('8 0, 5 6.5, -4 11.5, 1 5.5, 2.5 0');
const gun = draw(polygon(6, 7, -2), keel('12 1.6, 0 1.6'));
const drill = draw(keel('12 0, -4 6'), lines('5 -2.6, 2 3.7', '1 -4, -2 5.2'), keel('-4 3, -11 3'));
const spikedBall = (tips: number): Drawing => draw(star(tips, 12, 7), polygon(tips, 3.4));
const block = keel('7 0, 3.5 5, 5 11.5, -4 10, -7 4, -5 0');
const gem = (size: number, x: number, y: number): Drawing => placed(size, x, y, plate('0 -4, 3 0, 0 4, -3 0'));
const claw = around(3, plate('5 -2, 11.5 0, 9.5 7, 8.5 2'));
const cannon = (x: number): Drawing => pair(draw(lines(`${x} 3.5, ${x} 6.5`), ring(1.5, x, 10)));
const posts = (count: number): Drawing =>
  turned(
    -1 / 4,
    around(
      count,
      draw(
        polygon(4, 2, 10),
        turned(0.5 / count, placed(1, 10 * Math.cos(Math.PI / count), 0, lines('0 -4, 1.5 -1, -1.5 1, 0 4'))),
      ),
    ),
  );

/** Each weapon, followed by its evolution. Colours keep to the element's family. */
export const WEAPON_ART: Readonly<Record<string, Depiction>> = {
  repeater: {
    colour: [0.78, 0.88, 1],
    drawing: raised(keel('-4 4.5, -11 4.5'), needles(-1, 0), needles(-3, -4), needles(-3, 4)),
  },
  hailstorm: {
    colour: [0.7, 0.95, 1],
    drawing: draw(
      arc(9, 0.25, 0.75, 0, 0),
      ...[-6, 0, 6].map((y) => placed(0.6, 4 - Math.abs(y) / 2, y, keel('12 0, 3 3, -10 0'))),
    ),
    body: keel('12 0, 0 5, -12 0'),
  },
  longbow: {
    colour: [0.8, 0.95, 0.85],
    drawing: raised(arc(13, -0.16, 0.16, -10), lines('-3 -11, -9 0, -3 11'), placed(0.9, 2, 0, arrow)),
    body: arrow,
  },
  ballista: {
    colour: [0.82, 0.6, 1],
    drawing: raised(
      pair(plate('3 1.5, 0 8, -6 11.5, -2.5 6.5, -1 1.5')),
      lines('-6 -11.5, -11 0, -6 11.5', '-11 0, 5 0'),
      placed(1, 9, 0, star(5, 4.5, 2)),
    ),
    body: draw(keel('12 0, 2 6, 4 1.4, -12 1.4'), pair(lines('-7 1, -11 5'))),
  },
  sabre: {
    colour: [0.75, 1, 0.95],
    drawing: raised(
      plate('14 -2, 7 2, -5 1.8, -5 -1.6, 7 -1'),
      lines('-5 -5, -5 5', '-5 0, -12 0'),
      arc(15, 0.05, 0.13, -5),
    ),
  },
  sunderer: {
    colour: [1, 1, 0.65],
    drawing: raised(placed(0.95, 4, 0, crescent), placed(0.6, -3, 0, crescent), placed(0.35, -9, 0, crescent)),
    body: crescent,
  },
  'gun-turret': {
    colour: [1, 0.85, 0.3],
    drawing: draw(lines('-8 11, -2 3, 4 11', '-2 3, -2 11'), placed(0.85, 0, -3, turned(-0.06, gun))),
    body: draw(turned(1 / 6, around(3, lines('0 0, 12 0'))), gun),
  },
  redoubt: {
    colour: [0.8, 1, 0.5],
    drawing: draw(
      plate(
        '-9 -10, -5 -10, -5 -7, -2 -7, -2 -10, 2 -10, 2 -7, 5 -7, 5 -10, 9 -10, 9 -4, 6.5 -2, 8 11, -8 11, -6.5 -2, -9 -4',
      ),
      lines('0 0, 0 8', '-4 4, 4 4'),
    ),
    body: draw(turned(1 / 8, star(4, 12, 6)), gun),
  },
  corral: { colour: [1, 0.93, 0.35], drawing: posts(4), body: draw(polygon(4, 12), ring(3)) },
  'faraday-cage': {
    colour: [1, 1, 0.7],
    drawing: draw(posts(6), turned(1 / 4, around(3, lines('-6 0, 6 0')))),
    body: draw(polygon(6, 12), ring(3)),
  },
  pinball: {
    colour: [0.72, 0.5, 1],
    drawing: draw(lines('-11 -8, -4 10, 3 -1', '-10 11, 2 11'), ring(4.5, 6, -6), arc(2, 0.5, 0.8, 6, -6)),
    body: draw(polygon(12, 10), arc(5, 0, 0.4)),
    motion: 'spin',
  },
  multiball: {
    colour: [0.9, 0.6, 1],
    drawing: turned(-1 / 4, around(3, draw(lines('0 0, 3.4 0'), ring(3.8, 7.6), ring(0.8, 7.6)))),
    body: draw(polygon(12, 10), around(3, ring(1.5, 4.5))),
    motion: 'spin',
  },
  auger: { colour: [1, 0.6, 0.2], drawing: turned(1 / 8, drill), body: drill, motion: 'scuttle' },
  'deep-borer': {
    colour: [1, 0.78, 0.4],
    drawing: draw(
      placed(0.8, 0, -2.5, turned(1 / 4, drill)),
      lines('-11 5, -6 5, -3 11', '11 5, 6 5, 3 11', '-7 1, -10 -2', '7 1, 10 -2'),
    ),
    body: draw(drill, pair(lines('-4 6, -9 11'))),
    motion: 'scuttle',
  },
  flail: {
    colour: [0.45, 0.82, 1],
    drawing: draw(ring(1.5, -9.5, 9.5), ring(1.5, -7.5, 5.5), ring(1.5, -4, 3), placed(0.62, 4, -4, spikedBall(6))),
    body: spikedBall(6),
    motion: 'spin',
  },
  'morning-star': {
    colour: [0.72, 0.95, 1],
    drawing: draw(lines('-11 11, -4 4'), placed(0.75, 2.5, -2.5, draw(star(9, 12, 6), ring(3)))),
    body: draw(star(9, 12, 6), ring(3)),
    motion: 'spin',
  },
  broadside: {
    colour: [1, 0.56, 0.14],
    drawing: turned(-1 / 4, draw(keel('12 0, 6 3.5, -10 3.5'), cannon(3), cannon(-5))),
    body: polygon(8, 8),
  },
  'man-of-war': {
    colour: [1, 0.75, 0.35],
    drawing: draw(
      plate('-11.5 3, 11.5 3, 7.5 10.5, -8.5 10.5'),
      ...[-5, 0, 5].map((x) => ring(0.9, x, 6.8)),
      plate('1 -11.5, 9 0, 1 0'),
      plate('-2 -8, -2 0, -9 0'),
    ),
    body: star(8, 11, 7),
  },
  floe: {
    colour: [0.5, 0.85, 1],
    drawing: draw(placed(0.95, 4, 0, block), lines('-11 -6, -5 -6', '-11 0, -4 0', '-11 6, -5 6', '3 -4, 6 0, 2 5')),
    body: block,
  },
  avalanche: {
    colour: [0.78, 0.95, 1],
    drawing: draw(
      plate('-11.5 10, -5 -10.5, 4 10'),
      lines('-7.5 -2.5, -5 0, -2 -3.5'),
      polygon(5, 2, 3.5, -5),
      polygon(5, 3.2, 8, 3),
    ),
    body: draw(block, lines('3.5 5, -2 0, 3.5 -5')),
  },
  resonator: {
    colour: [0.7, 0.45, 1],
    drawing: draw(gem(1.2, 0, 0), around(2, draw(arc(7.5, -0.12, 0.12), arc(11.2, -0.12, 0.12)))),
  },
  constellation: {
    colour: [0.88, 0.62, 1],
    drawing: draw(lines('-8 8, -5 -6, 3 3, 8 -7'), gem(0.8, -8, 8), gem(0.8, -5, -6), gem(0.8, 3, 3), gem(1.1, 8, -7)),
  },
  grapple: {
    colour: [0.62, 0.5, 1],
    drawing: raised(lines('-13 0, -1 0'), pair(plate('-1 0, 1.5 7.5, 11 4.5, 4 4.5')), polygon(5, 2.2, 7)),
    body: claw,
    motion: 'spin',
  },
  trebuchet: {
    colour: [0.85, 0.55, 1],
    drawing: draw(
      lines('-8 11, -2 1, 4 11', '-11 11, 7 11', '-8 5, 5 -4'),
      polygon(4, 2.6, -9, 5),
      placed(1, 6.5, -7, star(6, 5, 2.6)),
    ),
    body: draw(claw, ring(4)),
    motion: 'spin',
  },
};
