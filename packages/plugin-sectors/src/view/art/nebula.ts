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
  type Depiction,
  type Part,
} from '@fourship/kit/view/shapes';

/** One joint of the Leviathan. Each sways more than the last, so that the whole body swims. */
function joint(x: number, size: number, sway: number, stage?: number): Part {
  const fins = pair(
    plate(`${x + size * 0.3} ${size * 0.6}, ${x - size * 1.1} ${size * 1.7}, ${x - size * 0.5} ${size * 0.5}`),
  );
  return {
    stage,
    sway,
    drawing: draw(fins, keel(`${x + size} 0, ${x + size * 0.3} ${size * 0.85}, ${x - size} ${size * 0.45}`)),
  };
}

/** Things of the deep sea, in greens and golds against the violet gas. */
export const NEBULA_ART: Readonly<Record<string, Depiction>> = {
  krill: {
    colour: [1, 0.68, 0.3],
    motion: 'swim',
    drawing: draw(keel('-4 0, -12 6.5, -9.5 0'), pair(plate('3 4, -3 10, -2 3')), keel('12 0, 6 4.8, -1 4, -6 0')),
  },
  medusa: {
    colour: [0.4, 0.72, 1],
    motion: 'throb',
    drawing: draw(
      pair(lines('1 7, -4 9, -8 6.5, -12 8.5', '1 2.5, -4 1.4, -8 3.6, -12 2')),
      keel('12 0, 10 6, 5 10, 0.5 10.5, 2.5 5, 1 0'),
      polygon(6, 2.6, 6.5),
    ),
  },
  angler: {
    colour: [0.5, 0.95, 0.3],
    motion: 'glide',
    drawing: draw(
      keel('-6 0, -12 6, -10.5 0'),
      keel('0 0, 4 2, 3 3.6, 7 4.6, 6 6.4, 9.5 8, 1 10, -5 6, -7.5 0'),
      lines('0 0, 8.5 0'),
      polygon(4, 2, 10),
    ),
  },
  eel: {
    colour: [0.95, 0.92, 0.25],
    motion: 'swim',
    drawing: draw(
      plate('6 2.5, 1 7, -4 -1, -8 4.5, -12 -1, -8 0, -3.6 -6.5, 1.4 1, 5 -2.5'),
      keel('12 0, 8 4, 4.5 2.6'),
    ),
  },
  leviathan: modelled(
    [0.14, 0.8, 0.56],
    [
      joint(-25.5, 2, 0.2, 2),
      joint(-22, 2.4, 0.15, 1),
      joint(-18, 2.9, 0.1),
      joint(-13, 3.6, 0.03),
      joint(-7.4, 4.4, -0.06),
      { stage: 1, drawing: pair(plate('2 5, -3 15, -9 16.5, -3.6 9, -3 4')), sway: 0.08 },
      { drawing: pair(draw(plate('3 4, -1 11.4, -5.6 11.6, -2.6 4'), lines('10 2.6, 13 6.6, 11 11'))), sway: -0.08 },
      { drawing: pair(plate('6 1, 8 4.6, 14.4 1.6, 10 2')), lift: 1 },
      { drawing: keel('10.4 0, 6.4 4.6, 0 6, -4.4 3'), lift: 1, shoulder: 1.8 },
      { drawing: pair(plate('7 2, 4.4 4, 3.4 2.4')), lift: 5, hot: true },
    ],
  ),
  typhoon: modelled(
    [0.45, 0.8, 0.92],
    [
      { stage: 2, drawing: around(9, lines('13 0, 15 1.4, 15.6 -0.8, 18 0.6')), spin: 1.2, hot: true },
      { stage: 1, drawing: around(6, arc(14, 0, 0.1)), spin: -1.5 },
      { drawing: around(4, plate('3 -4, 8.4 -3.6, 12 1, 12.4 7, 9.4 12, 10.2 6.4, 8.6 2, 5 0.4')), spin: -1.1 },
      { drawing: around(6, plate('2.6 -2, 6 -1.6, 8 1.6, 7.4 5.4, 6 2, 3.6 0.8')), spin: -1.9, lift: 2 },
      { drawing: polygon(10, 3.8), lift: 4, dark: true },
      { drawing: star(3, 2.8, 0.9), lift: 6, spin: 3, hot: true },
    ],
  ),
};
