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
  ring,
  turned,
  type Depiction,
} from '@fourship/kit/view/shapes';

/** Machines: square shoulders, in warm colours against the green steel. */
export const DERELICT_ART: Readonly<Record<string, Depiction>> = {
  rivet: {
    colour: [1, 0.56, 0.16],
    motion: 'plod',
    drawing: draw(pair(plate('7 6, 7 10.5, -9 10.5, -9 6')), keel('11.5 0, 6 4.2, -6 4.2'), lines('1 -4, 1 4')),
  },
  sentry: {
    colour: [0.45, 0.6, 1],
    motion: 'still',
    drawing: draw(
      turned(1 / 6, around(3, plate('3 -1.6, 10 -3, 12 0, 10 3, 3 1.6'))),
      polygon(6, 5.4),
      keel('12 1.5, 2 1.5'),
    ),
  },
  welder: {
    colour: [0.72, 0.92, 0.2],
    motion: 'glide',
    drawing: draw(
      pair(plate('2 4, -1 9.5, -8 9.5, -6 4')),
      keel('12 0, 6 3.6, -4 3.6, -7 1.2'),
      lines('-7 0, -9 2, -10.5 -2, -12 0'),
    ),
  },
  breacher: {
    colour: [0.85, 0.4, 1],
    motion: 'throb',
    drawing: draw(
      pair(plate('-2 4, -4 11, -11 11, -11 4')),
      keel('12 0, -1 7.5'),
      lines('7 -2.8, 5 4', '3 -5, 1 6.2'),
      keel('-1 2.6, -9 2.6'),
    ),
  },
  overseer: modelled(
    [0.7, 0.62, 0.98],
    [
      { stage: 2, drawing: around(8, plate('14 -1.6, 15.6 -1.6, 15.6 1.6, 14 1.6')), spin: 0.7 },
      { stage: 1, drawing: turned(1 / 8, around(4, plate('7 -0.9, 13.6 -1.6, 13.6 1.6, 7 0.9'))) },
      {
        drawing: around(4, plate('5 -1.5, 10.4 -1.5, 10.4 -3.2, 13.4 -2, 13.4 2, 10.4 3.2, 10.4 1.5, 5 1.5')),
        shoulder: 1,
      },
      { drawing: around(4, arc(9, 0.05, 0.2)), spin: -1 },
      { drawing: plate('6 -6, 6 6, -6 6, -6 -6'), lift: 1, shoulder: 2 },
      { drawing: polygon(12, 4), lift: 4, dark: true },
      { drawing: draw(polygon(8, 1.7, 1.4), ring(3)), lift: 6, hot: true, sway: 0.4 },
    ],
  ),
  dreadnought: modelled(
    [0.3, 0.5, 1],
    [
      { stage: 2, drawing: pair(plate('5 9.6, 15 10.6, 5 12.4, -9 12.4, -11 9.6')) },
      { stage: 1, drawing: pair(draw(plate('8 3, 17 3.6, 8 5'), plate('-10 4, -16 7.4, -12 2.6'))) },
      {
        drawing: pair(draw(...[-6.5, -2.5, 1.5].map((x) => plate(`${x} 5, ${x} 10.6, ${x + 1.4} 10.6, ${x + 1.4} 5`)))),
      },
      { drawing: pair(plate('6.5 4, 4.4 8, -8.4 8, -10.4 4')), lift: 1, dark: true },
      { drawing: pair(plate('-11 1, -11 3.6, -14.4 2.3')), hot: true },
      { drawing: keel('15 0, 8 4.6, -9 4.6, -12 3'), lift: 1, shoulder: 1.4 },
      { drawing: keel('1 1.4, -1 2.6, -7.6 2.6'), lift: 4 },
      { drawing: draw(keel('-2 0, -3.4 1.6, -4.6 0'), polygon(6, 1.3, 6)), lift: 6, hot: true },
    ],
  ),
};
