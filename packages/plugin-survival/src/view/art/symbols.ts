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
import { FIRE, FROST, GOLD, MINT, SHOCK, STEEL, VOID } from './palette.ts';

const upright = (drawing: Drawing): Drawing => turned(-1 / 4, drawing);
const cross = keel('9.5 3, 3 3, 3 9.5, -3 9.5, -3 3, -9.5 3');
const drone = draw(pair(plate('3 4, -2 10.5, -9 9, -4 4')), keel('11 0, -2 4, -7 0'));
const magnet = upright(
  draw(arc(9, 0.25, 0.75), arc(3.5, 0.25, 0.75), pair(lines('0 9, 10 9, 10 3.5, 0 3.5', '5.5 9, 5.5 3.5'))),
);
const burst = star(8, 11, 5.5);
const shell = upright(keel('10 0, 5 2.4, -10 2.4'));

/** The twelve passives. */
export const PASSIVE_ART: Readonly<Record<string, Depiction>> = {
  overcharger: { colour: FIRE, drawing: upright(draw(keel('11 0, 2 9, -2 9, 5 0'), keel('0 0, -7 8, -11 8, -5 0'))) },
  capacitor: {
    colour: SHOCK,
    drawing: draw(plate('-7 -8, 7 -8, 7 11, -7 11'), lines('-3 -11, 3 -11', '1.5 -4, -2.5 2, 2.5 1, -1.5 7')),
  },
  lens: { colour: FROST, drawing: draw(ring(4.5), around(4, lines('4.5 10, 10 10, 10 4.5', '10 10, 5.5 5.5'))) },
  multiplexer: {
    colour: STEEL,
    drawing: upright(draw(lines('-11 0, 11 0', '8 -2.6, 11 0, 8 2.6'), pair(lines('-5 0, 5 9', '1 9.4, 5 9, 5 5')))),
  },
  thrusters: {
    colour: FIRE,
    drawing: turned(
      -1 / 8,
      draw(keel('12 0, 6 4, -3 4, -6 7, -5 0'), lines('-8 0, -13 0'), pair(lines('-8 3, -11 3.6'))),
    ),
  },
  plating: {
    colour: STEEL,
    drawing: upright(draw(keel('11 0, 7.5 9, -3 8, -11 0'), lines('11 0, -11 0', '1 -8, 1 8'))),
  },
  nanites: { colour: MINT, drawing: draw(upright(polygon(6, 11)), lines('-5 0, 5 0', '0 -5, 0 5')) },
  tractor: { colour: MINT, drawing: magnet },
  deflector: {
    colour: FROST,
    drawing: upright(draw(arc(11, -0.2, 0.2), arc(7.5, -0.17, 0.17), keel('2 0, -10 5.5, -7 0'))),
  },
  'drone-bay': {
    colour: STEEL,
    drawing: upright(draw(placed(0.7, 3, 0, drone), lines('-4 -11, -10 -11, -10 11, -4 11'))),
  },
  scanner: { colour: MINT, drawing: draw(ring(10.5), arc(5.5, 0, 0.72), lines('0 0, 7.4 -7.4'), ring(0.8)) },
  catalyst: {
    colour: VOID,
    drawing: upright(draw(keel('10.5 3, 2 3, -8 9.5, -10.5 8'), lines('-4 -6.8, -4 6.8', '10.5 -5, 10.5 5'))),
  },
};

/** Things that are not rows. Their ids are public, through the `art` service. */
export const SYMBOLS = {
  warp: { colour: FROST, drawing: draw(keel('11 0, 0 8, 3 0'), lines('-11 0, -2 0'), pair(lines('-9 5, -3 5'))) },
  decoy: { colour: STEEL, drawing: draw(polygon(4, 4), around(2, draw(arc(7.4, -0.11, 0.11), arc(11, -0.12, 0.12)))) },
  drone: { colour: STEEL, drawing: upright(drone), body: drone },
  ammo: { colour: STEEL, drawing: draw(...[-7.5, 0, 7.5].map((x) => placed(1, x, 0, shell))) },
  damage: {
    colour: FIRE,
    drawing: turned(-1 / 8, draw(keel('13 0, 9 2.4, -5 2.4'), lines('-5 -6, -5 6', '-5 0, -12 0'))),
  },
  pierce: {
    colour: STEEL,
    drawing: draw(lines('-11 0, 11 0', '6.5 -4.5, 11 0, 6.5 4.5'), pair(lines('-5 3, -5 9', '1 3, 1 9'))),
  },
  blast: { colour: FIRE, drawing: burst },
  health: { colour: MINT, drawing: cross },
  xp: { colour: GOLD, drawing: upright(star(5, 11, 4.8)) },
  revive: { colour: MINT, drawing: lines('-11 1, -6 1, -3 -9, 2 10, 5 1, 11 1') },
  reroll: { colour: STEEL, drawing: around(2, draw(arc(8.5, 0.06, 0.42), lines('-8.6 9.6, -7.6 4, -2.2 5'))) },
  banish: { colour: STEEL, drawing: draw(ring(9.5), lines('-6.7 6.7, 6.7 -6.7')) },
  boss: { colour: GOLD, drawing: upright(keel('9 0, 0 4.5, 6 10.5, -8 8')) },
  gem: { colour: MINT, drawing: upright(keel('11 0, 3 7, -11 0')) },
  coin: { colour: GOLD, drawing: draw(ring(10), polygon(4, 5)) },
  lock: {
    colour: STEEL,
    drawing: draw(
      plate('-8 -1, 8 -1, 8 10.5, -8 10.5'),
      arc(5, 0.5, 1, 0, -5),
      lines('-5 -5, -5 -1', '5 -5, 5 -1', '0 3, 0 6.5'),
    ),
  },
} as const satisfies Readonly<Record<string, Depiction>>;

/** Sprites that belong to no row. */
export const PROPS = {
  gem: keel('12 0, 0 7.5, -12 0'),
  richGem: draw(star(4, 12, 6.4), polygon(4, 4)),
  crate: around(6, lines('10.6 -2.4, 12 0, 10.6 2.4')),
  magnet,
  card: draw(plate('-8 -11, 8 -11, 8 11, -8 11'), star(4, 5.5, 2)),
  /** No other shot is in a ring. */
  hostileShot: draw(ring(11.4), star(4, 11.4, 4.6)),
  crown: around(8, lines('10 -1.8, 12 0, 10 1.8')),
  sight: lines('-5 -10, 6 0, -5 10'),
};

/** What an enemy wears while it carries an element, by the element's number: a flame, a flake, a bolt and a crescent. */
export const ELEMENT_MARKS: readonly Drawing[] = [
  PROPS.richGem,
  upright(keel('12 0, -3 8, -8 7, -11 0')),
  around(3, lines('-12 0, 12 0')),
  plate('5 -12, -7 2, -1 2, -5 12, 7 -2, 1 -2'),
  plate('7 -9, -1 -11, -9 -6, -11 0, -9 6, -1 11, 7 9, 0 6, -3 0, 0 -6'),
];
