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
import { FIRE, FROST, SHOCK, STEEL, VOID } from './palette.ts';

const fan = (turns: readonly number[], part: Drawing): Drawing =>
  turned(-1 / 8, placed(1, -11, 0, draw(...turns.map((turn) => turned(turn, part)))));
const missile = turned(-1 / 8, keel('12 0, 6 4, -5 4, -11 8, -8 0'));
const bolt = plate('3 -11, -7 2, -1 2, -3 11, 7 -3, 1 -3');
const flame = plate('1 -11, 2 -5, 7 0, 7.5 5, 4 10, -3 10, -7 6, -7 1, -4 -4, -2.5 0, -2 -6');
const flake = around(6, lines('0 0, 11 0', '9 -3, 6 0, 9 3'));
const sawblade = around(9, plate('6.5 -2.4, 11.5 3, 6.5 2.4'));

/** Each weapon, followed by its evolution. */
export const WEAPON_ART: Readonly<Record<string, Depiction>> = {
  scattergun: { colour: STEEL, drawing: fan([-0.07, 0, 0.07], draw(lines('3 0, 10 0'), keel('21 0, 16 1.8, 13 0'))) },
  'flak-cannon': {
    colour: [1, 0.85, 0.6],
    drawing: fan([-0.075, 0, 0.075], draw(lines('2 0, 10 0'), placed(1, 17.5, 0, star(4, 4, 1.4)))),
    body: star(4, 12, 5),
    motion: 'whirl',
  },
  blades: { colour: FROST, drawing: draw(ring(2), around(3, plate('5 -6, 10.5 -1.5, 8.5 7, 7 0'))) },
  'glacier-halo': {
    colour: [0.7, 0.95, 1],
    drawing: draw(ring(4.5), around(6, plate('7 -3, 11.5 0, 8 4.5, 8.4 0'))),
    body: star(6, 12, 4.5),
  },
  arc: { colour: SHOCK, drawing: bolt },
  tempest: {
    colour: [1, 1, 0.65],
    drawing: lines('1 -11, -2 -5, 2 -3, 0 2, 2 5, 0 11', '-2 -5, -7 -1, -5 2, -10 8', '2 -3, 7 0, 6 4, 10 8'),
  },
  beam: {
    colour: FIRE,
    drawing: turned(
      -1 / 8,
      draw(keel('-7 3, -12 4'), pair(lines('-7 1.2, 5 1.2')), placed(1, 8.5, 0, star(4, 5, 1.8))),
    ),
  },
  sunspear: {
    colour: [1, 0.75, 0.3],
    drawing: draw(ring(3.6), around(4, plate('5.5 -1.6, 12 0, 5.5 1.6')), around(4, lines('4.6 4.6, 7 7'))),
  },
  mines: { colour: FIRE, drawing: draw(ring(6.5), ring(1.6), around(8, lines('6.5 0, 10.5 0'))) },
  'cluster-mines': {
    colour: [1, 0.7, 0.25],
    drawing: turned(-1 / 4, around(3, placed(1, 6.2, 0, draw(ring(2.6), around(6, lines('2.6 0, 4.8 0')))))),
    body: draw(star(6, 12, 6), polygon(6, 3)),
  },
  swarm: {
    colour: SHOCK,
    drawing: draw(placed(0.6, 4, -4, missile), placed(0.42, -6, -3, missile), placed(0.42, 3, 7, missile)),
  },
  hive: {
    colour: [0.9, 1, 0.4],
    drawing: turned(-1 / 4, around(3, polygon(6, 5, 5.8))),
    body: draw(pair(plate('2 1, -1 11, -7 8, -3 1')), keel('12 0, 3 4, -11 0')),
    motion: 'flap',
  },
  nova: {
    colour: FROST,
    drawing: draw(star(4, 4.5, 1.6), around(4, arc(7.2, 0.03, 0.22)), turned(1 / 8, around(4, arc(11, 0.04, 0.21)))),
  },
  'absolute-zero': { colour: [0.75, 0.95, 1], drawing: turned(1 / 4, flake) },
  glaive: { colour: FROST, drawing: turned(-1 / 8, keel('9 0, 5 6, -6 11.5, -7 9, 0 4, 2 0')) },
  reaper: {
    colour: [0.35, 0.8, 0.82],
    drawing: draw(ring(2.4), sawblade),
    body: draw(sawblade, polygon(9, 6.8), ring(2)),
  },
  wake: { colour: FIRE, drawing: flame },
  'comet-tail': {
    colour: [1, 0.72, 0.35],
    drawing: turned(3 / 8, draw(ring(2, 6.5), keel('12 0, 10.5 4, 6 5.5, -7 6, -2 2.6, -13 0'))),
    body: star(5, 12, 4),
  },
  well: { colour: VOID, drawing: draw(ring(1.2), around(3, arc(5.5, 0.02, 0.45, 5.5))) },
  singularity: {
    colour: [0.85, 0.55, 1],
    drawing: draw(ring(4), turned(1 / 8, around(4, lines('12 0, 6.5 0', '9 -2.6, 6.5 0, 9 2.6')))),
  },
  rail: {
    colour: SHOCK,
    drawing: turned(
      -1 / 8,
      draw(lines('-13 0, 5 0'), keel('13 0, 5 3'), pair(lines('-10 4, 0 4', '-7 4, -7 6.5', '-3 4, -3 6.5'))),
    ),
  },
  crossfire: {
    colour: [1, 1, 0.6],
    drawing: draw(polygon(4, 3), around(4, draw(lines('3 0, 7.5 0'), keel('12 0, 7.5 2.8')))),
  },
  mortar: {
    colour: VOID,
    drawing: draw(lines('-10 9, -9 1, -6.5 -5, -3 -8, 0.5 -8, 3 -5.5'), placed(1, 5.5, 4, star(7, 6, 3))),
  },
  starfall: {
    colour: [0.9, 0.6, 1],
    drawing: draw(
      placed(1, -3.5, 3.5, turned(-1 / 4, star(5, 7.5, 3.2))),
      lines('2 -3, 10 -11', '6 1, 11 -4', '-2 -7, 2 -11'),
    ),
    body: star(5, 12, 5),
  },
};
