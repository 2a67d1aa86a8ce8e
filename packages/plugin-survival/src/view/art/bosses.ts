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
} from '@fourship/kit/view/shapes';

/** The three bosses. Each later phase unfolds more of them. */
export const BOSS_ART: Readonly<Record<string, Depiction>> = {
  warden: modelled(
    [0.92, 0.48, 0.12],
    [
      { stage: 2, drawing: around(12, plate('12.6 -0.7, 15.5 0, 12.6 0.7, 11.8 0')), spin: -0.9 },
      { stage: 1, drawing: turned(1 / 12, around(6, plate('7 -1.1, 14 0, 7 1.1'))), spin: 0.45 },
      { drawing: around(6, plate('8.2 -3.5, 10.8 -4.4, 12 0, 10.8 4.4, 8.2 3.5, 8.8 0')), spin: 0.45 },
      { drawing: around(12, lines('6 0, 7.8 0')), spin: -0.7 },
      { drawing: pair(plate('9.5 2, 3 5.6, -4.5 6, -7 2.6, 2 2')), lift: 1 },
      { drawing: keel('6.5 0, 2.5 3.6, -3.5 3.6, -6.5 0'), lift: 2 },
      { drawing: polygon(6, 1.9), lift: 3, spin: 1.6, hot: true },
    ],
  ),
  widow: modelled(
    [0.74, 0.72, 0.6],
    [
      { stage: 2, drawing: around(10, plate('13.4 -0.6, 15.6 0.8, 13.2 0.8')), spin: 0.6 },
      { drawing: pair(draw(plate('3 1.5, 5 6, 7.4 7.4, 6 4.4'), plate('6.6 6.6, 7.4 8, 12.6 6, 9 6.2'))), sway: 0.09 },
      { drawing: pair(draw(plate('2 1.5, 1 7, 2.4 9.6, 3 6'), plate('1.8 9, 2 10.4, 8 12.6, 4 9.6'))), sway: -0.11 },
      {
        drawing: pair(draw(plate('1 1.5, -3 6, -3.6 9.4, -1 6.4'), plate('-3 9, -4.4 9, -3 12.6, -2.6 11'))),
        sway: 0.11,
      },
      {
        drawing: pair(draw(plate('0 1.5, -6 5, -8.4 8, -4.4 6'), plate('-7.6 7.2, -8.8 7, -12 11, -9 9'))),
        sway: -0.09,
      },
      { stage: 1, drawing: pair(draw(plate('-7 3, -13.5 5.4, -9.6 1.6'), plate('-9.5 2, -15.5 0.8, -10 0'))) },
      { drawing: keel('0.5 0, -2 4.2, -6.5 4.8, -10 2.6, -12 0'), lift: 1 },
      { drawing: pair(plate('6 1, 8 3, 11.4 1, 8.4 1.5')), lift: 1 },
      { drawing: keel('7.6 0.9, 4.6 3, 1 2.6, -0.6 0'), lift: 2 },
      {
        drawing: draw(keel('-5.4 0, -2.8 1.6'), keel('-5.4 0, -8 1.6'), pair(polygon(4, 0.7, 5, 1))),
        lift: 5,
        hot: true,
      },
    ],
  ),
  eclipse: modelled(
    [0.8, 0.64, 0.26],
    [
      { stage: 2, drawing: around(24, plate('13.4 -0.35, 16.5 0, 13.4 0.35')), spin: 0.5 },
      { stage: 1, drawing: around(3, plate('12 -4.5, 14 -1, 13.4 4, 10 8.6, 12.2 3, 12.6 -1')), spin: -1.1 },
      { drawing: around(8, plate('6.6 -1.9, 9.6 -1.5, 12.4 1.8, 9 1.1, 6.6 1.6')), spin: 0.35 },
      { drawing: around(4, arc(10.6, 0, 0.13)), spin: -0.6 },
      { drawing: star(8, 7.6, 6.2), spin: -0.35, lift: 1 },
      { drawing: polygon(16, 5.6), lift: 2, spin: 0.2, dark: true },
      { drawing: keel('2.6 0, 0 0.9, -2.6 0'), lift: 3, hot: true },
    ],
  ),
};
