import type { Colour } from '@fourship/core/view';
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

const STEEL: Colour = [0.78, 0.88, 1];
const EMBER: Colour = [1, 0.62, 0.22];
const ICE: Colour = [0.55, 0.87, 1];
const SPARK: Colour = [1, 0.93, 0.4];
const VIOLET: Colour = [0.76, 0.52, 1];
const ROSE: Colour = [1, 0.55, 0.85];
const MINT: Colour = [0.4, 1, 0.72];
const GOLD: Colour = [1, 0.8, 0.3];

/** The colour of poison. */
export const VENOM: Colour = [0.55, 1, 0.3];

const icon = (colour: Colour, ...parts: Drawing[]): Depiction => ({ colour, drawing: draw(...parts) });

/** Turns a drawing whose nose is towards +x to point up. */
const up = (...parts: Drawing[]): Drawing => turned(-1 / 4, draw(...parts));
const tilted = (...parts: Drawing[]): Drawing => turned(-1 / 8, draw(...parts));

const ship = (size: number, x: number, y: number): Drawing => placed(size, x, y, up(keel('10 0, -8 7, -4 0')));
const bolt = (size: number, x: number, y: number): Drawing =>
  placed(size, x, y, plate('3 -11, -7 2, -1 2, -3 11, 7 -3, 1 -3'));
const drop = (size: number, x: number, y: number): Drawing =>
  placed(size, x, y, up(keel('11 0, -1 7, -6 6.5, -10 2.5')));
const gem = (size: number, x: number, y: number): Drawing => placed(size, x, y, plate('0 -10, 7 0, 0 10, -7 0'));
const flake = (size: number, x: number, y: number): Drawing =>
  placed(size, x, y, up(around(6, lines('0 0, 11 0', '10 -3.5, 6 0, 10 3.5'))));
const cross = (size: number, x: number, y: number): Drawing => placed(size, x, y, lines('-10 0, 10 0', '0 -10, 0 10'));
const round = (size: number, x: number, y: number): Drawing =>
  placed(size, x, y, up(keel('11 0, 5 4, -10 4'), lines('-6 -4, -6 4')));
const box = (x: number, y: number, x2: number, y2: number): Drawing =>
  plate(`${x} ${y}, ${x2} ${y}, ${x2} ${y2}, ${x} ${y2}`);

/** Every relic's icon. */
// prettier-ignore
export const RELIC_ART: Readonly<Record<string, Depiction>> = {
  ricochet: icon(STEEL, lines('-11 -9, -4 8, 3 -6, 9 5', '-9 11, 1 11', '-1 -9.5, 8 -9.5', '4.5 4, 10 7, 11 1')),
  wishbone: icon(STEEL, up(keel('7 0, 0 2, -9 9, -10.5 6, -2 0'), ring(2, 9))),
  'last-word': icon(EMBER, round(0.5, 0, 0), around(6, lines('7.5 0, 11.5 0', '9.5 -2, 11.5 0, 9.5 2'))),
  understudy: icon(VIOLET, plate('-9 -9, 0 -7, 9 -9, 9 2, 5 9, 0 11, -5 9, -9 2'), lines('-6 -2, -2.5 -2', '2.5 -2, 6 -2'), arc(4.5, 0.08, 0.42, 0, 2)),
  'steam-vent': icon(STEEL, plate('-9 11, -6 4, 6 4, 9 11'), ...[-6, 0, 6].map((x) => placed(1, x, 0, lines('0 1, -1.5 -3, 1.5 -7, 0 -11')))),
  'blood-magazine': icon(ROSE, round(0.95, -5.5, 0), drop(0.62, 6, 3)),
  wingman: icon(STEEL, ship(0.62, 0, -4), ship(0.42, -8, 7), ship(0.42, 8, 7), lines('-8 -1, -8 -6', '8 -1, 8 -6')),
  blight: icon(VENOM, up(around(3, arc(5, 0.1, 0.9, 6))), ring(1.6)),
  sledge: icon(STEEL, tilted(lines('-13 0, 2 0'), box(2, -7.5, 9.5, 7.5))),
  guillotine: icon(STEEL, lines('-8 11, -8 -11, 8 -11, 8 11', '-11 11, 11 11', '0 -11, 0 -7'), plate('-5 -7, 5 -7, 5 -2, -5 4')),
  'loaded-die': icon(GOLD, turned(0.04, draw(box(-8.5, -8.5, 8.5, 8.5), ring(0.9), around(4, ring(0.9, 4.4, 4.4))))),
  spillway: icon(ICE, plate('-11 -9, 2 -9, 0 4, -9 4'), lines('2 -9, 6 -7, 8 -2'), drop(0.3, 8, 3), lines('-4 11, -1 9, 2 11, 5 9, 8 11, 11 9')),
  flint: icon(EMBER, plate('-11 5, -6 -2, 1 1, 3 9, -6 11'), placed(1, 5, -5, star(4, 6.5, 1.8))),
  'ice-pick': icon(ICE, tilted(lines('-13 0, 6 0'), keel('10 0, 7.5 6, 1 11, 5.5 4, 6 0'))),
  grudge: icon(EMBER, up(pair(plate('1 2, 6 10.5, 0 9, -2.5 5'))), lines('-7 10, -4 6, 0 9, 4 6, 7 10')),
  'chain-reactor': icon(SPARK, ring(1.5), around(3, plate('-11.5 0, -6 -3.8, 6 -3.8, 11.5 0, 6 3.8, -6 3.8'))),
  alembic: icon(MINT, up(keel('11 3, 3 3, -10 10')), lines('-5 -11, 5 -11'), cross(0.3, 0, 4.5)),
  'vampire-fang': icon(ROSE, lines('-11 -8, -5 -6, 5 -6, 11 -8'), up(pair(plate('6 3, 7 9, -7 5.5'))), drop(0.28, 0, 8)),
  'powder-keg': icon(EMBER, plate('-7 -4, 4 -4, 6.5 3.5, 4 11, -7 11, -9.5 3.5'), lines('-8.5 0.5, 5.5 0.5', '-8.5 6.5, 5.5 6.5', '-1.5 -4, 0 -8, 4 -8'), placed(1, 7.5, -8, star(5, 3.8, 1.4))),
  hoarfrost: icon(ICE, lines('-11 -9, 11 -9'), plate('-10 -9, -4 -9, -7 4'), plate('-4 -9, 3 -9, -0.5 11'), plate('3 -9, 10 -9, 6.5 1')),
  'trophy-rack': icon(GOLD, up(keel('10 6, 2 5.5, -3 1.4, -7 1.4, -10.5 6'), pair(lines('8 6, 8 10.5, 3 9.5, 1 5')))),
  'soul-lantern': icon(SPARK, plate('-4 -6, 4 -6, 7 -2, 5 11, -5 11, -7 -2'), arc(3.6, 0.5, 1, 0, -7), bolt(0.45, 0, 3)),
  'brass-catcher': icon(GOLD, lines('-10 1, -7 11, 7 11, 10 1'), turned(0.06, round(0.6, -3, -4)), turned(-0.05, round(0.45, 3, 3))),
  'midas-coil': icon(GOLD, gem(0.55, 0, -6), lines('-9 1, 9 2.5, -9 5, 9 6.5, -9 9, 9 10.5')),
  undertow: icon(VIOLET, lines('-11 -9, 11 -9', '-8 -4, 9 -4', '-4 1, 7 1', '-3 6, 3 6', '-3 11, -1 11')),
  'phoenix-feather': icon(EMBER, tilted(keel('14 0, 6 5.5, 2 3.5, 1 5.5, -4 3, -4.5 4.5, -8 0'), lines('-14 0, 8 0'))),
  'soap-bubble': icon(ICE, ring(9, -1.5, 1.5), arc(5.5, 0.53, 0.72, -1.5, 1.5), ring(2.2, 9, -9)),
  'thorn-crown': icon(MINT, plate('-9 8, -11.5 -5, -6 1, -4.5 -9, 0 0, 4.5 -9, 6 1, 11.5 -5, 9 8'), lines('-9 11, 9 11')),
  'promissory-note': icon(STEEL, plate('-8 -11, 4 -11, 8 -7, 8 11, -8 11'), lines('-4.5 -5, 3 -5', '-4.5 -1, 4.5 -1', '-5 7, -3 3.5, -1 7, 1 4.5, 5 6.5')),
  bodyguard: icon(STEEL, up(keel('11 0, 8 9, -2 8.5, -11.5 0')), ship(0.5, 0, -1)),
  ransom: icon(GOLD, plate('-4 -11, 4 -11, 2.5 -6, 9 2, 8 11, -8 11, -9 2, -2.5 -6'), lines('-4 -6, 4 -6'), gem(0.45, 0, 3.5)),
  stopwatch: icon(ICE, ring(9, 0, 2), lines('0 -7, 0 -11', '-3 -11, 3 -11', '0 -3.5, 0 2, 4 4', '7 -5, 9.5 -7.5')),
  'circuit-breaker': icon(SPARK, lines('-12 6, -8 6', '8 6, 12 6', '-5 4, 6 -3'), ring(2, -6, 6), ring(2, 6, 6), bolt(0.45, -4, -6)),
  'lizard-tail': icon(MINT, plate('-11 3, -5 4, 1 2, 3 -3, 0 -7, -4 -6, 0 -11, 7 -8, 9.5 0, 5 8, -4 11, -11 10, -9 6.5')),
  'cold-start': icon(ICE, flake(0.6, -4.5, 4.5), placed(0.55, 6.5, -6.5, tilted(keel('10 0, -8 7, -4 0')))),
  'red-line': icon(ROSE, arc(11, 0.44, 1.06, 0, 3), arc(7.5, 0.85, 1.03, 0, 3), lines('0 3, 6 -7'), ring(1.8, 0, 3)),
  'looking-glass': icon(VIOLET, tilted(ring(7.2, 4), keel('-3.2 1.2, -14 1.8'), lines('1 -2, 7 -2', '2.5 1.5, 5.5 1.5'))),
  tripwire: icon(SPARK, lines('-9 -6, -9 10', '9 -6, 9 10', '-9 0, -3 0, -1 -4, 1 4, 3 0, 9 0'), ring(2, -9, -8), ring(2, 9, -8)),
  'pied-piper': icon(VIOLET, lines('-4 7, -4 -7, 9 -11, 9 4', '-4 -3, 9 -7'), polygon(7, 3.2, -7, 7.5), polygon(7, 3.2, 6, 4.5)),
  dynamo: icon(SPARK, around(8, lines('8.5 -3.5, 8.5 -1.8, 11.5 -1.4, 11.5 1.4, 8.5 1.8, 8.5 3.5')), bolt(0.52, 0, 0)),
  'dry-dock': icon(MINT, ring(2.4, 0, -8.5), lines('0 -6, 0 11', '-4.5 -3, 4.5 -3', '-11 5, -9 2, -6 4', '11 5, 9 2, 6 4'), arc(9, 0, 0.5, 0, 2)),
  'jump-leads': icon(MINT, up(keel('4 0, 9.5 4, 8 9.5, 2 11, -10.5 0')), lines('-7 -1, -3 -1, -1 -4, 1 4, 3 -1, 7 -1')),
  dragnet: icon(GOLD, tilted(ring(8, 3.5), lines('-14 0, -4.5 0', '0.5 -7, 0.5 7', '6.5 -7, 6.5 7', '-3.5 -3, 10.5 -3', '-3.5 3, 10.5 3'))),
  'spark-gap': icon(SPARK, gem(0.65, 0, 5), up(pair(lines('1 4, 5 8, 6 4.5, 11 10')), lines('4 0, 7 1.5, 8 -1.5, 11.5 0'))),
  fanfare: icon(GOLD, tilted(keel('6 7, 2 2.5, -13 1'), lines('9 0, 13 0'), pair(lines('8.5 4.5, 11.5 7')), arc(3, 0, 0.5, -5, 1.5))),
  'devils-bargain': icon(ROSE, lines('0 11.5, 0 -7', '-8 -6, -7 1, 0 3, 7 1, 8 -6'), ...[-8, 0, 8].map((x) => placed(1, x, x ? -7 : -8, up(keel('4 0, -1 2.6'))))),
  vow: icon(GOLD, up(keel('10 7, 6 6, 0 1, -6 6, -10 7')), lines('-9.5 -10, 9.5 -10', '-9.5 10, 9.5 10', '-3 8, 0 5, 3 8')),
  'lucky-dip': icon(MINT, placed(0.92, 0, -1, turned(1 / 8, around(4, keel('9 0, 11 3, 9 5.5, 5 4.5, 0 0')))), lines('0 0, 1 7, 4 11.5')),
};
