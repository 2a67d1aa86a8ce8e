import { around, keel, modelled, pair, plate, polygon, type Depiction } from '@fourship/kit/view/shapes';

/** Bare metal: a pilot who flies alone has no tint. */
const METAL = [0.62, 0.8, 1] as const;

/** The six hulls. Stages 1 to 3 unfold as the pilot gains levels. */
export const HULL_ART: Readonly<Record<string, Depiction>> = {
  // Horns on a hammer head.
  taurus: modelled(METAL, [
    { stage: 2, drawing: pair(plate('0 4, -3 11.5, -9 12.5, -6 3')) },
    { stage: 3, drawing: keel('15.5 0, 8 3, 6 0') },
    { stage: 1, drawing: pair(plate('-7 2, -10 7, -14.5 6, -11 1')) },
    { drawing: pair(plate('7 3, 7.5 7.5, 12.5 9, 6 11.5, 2 8.5, 1.5 3')), lift: 0.5 },
    { drawing: keel('9.5 2.5, 6 5, -1 4.6, -11.5 2.6, -10 0'), lift: 1.5 },
    { drawing: keel('6.5 1.6, 2 2, -1 0'), lift: 4, hot: true },
  ]),
  // A prow at each end.
  janus: modelled(METAL, [
    { stage: 2, drawing: pair(plate('7 11, 0 14, -7 11, 0 9.5')) },
    { stage: 1, drawing: pair(plate('14 3.4, 4 4.8, 3 2.4')) },
    { stage: 3, drawing: pair(plate('-14 3.4, -4 4.8, -3 2.4')) },
    { drawing: pair(plate('2 1, 6.5 9.5, 0 6.5, -6.5 9.5, -2 1')) },
    { drawing: keel('12.5 0, 4.5 3.4, 0 1.2'), lift: 1.5 },
    { drawing: keel('0 1.2, -4.5 3.4, -12.5 0'), lift: 1.5 },
    { drawing: keel('8 0, 4.5 1.4, 2.5 0'), lift: 3.5, hot: true },
    { drawing: keel('-2.5 0, -4.5 1.4, -8 0'), lift: 3.5, hot: true },
  ]),
  // One long barrel on four legs.
  anvil: modelled(METAL, [
    { stage: 2, drawing: pair(plate('1 6, 0 13.5, -4 13.5, -5 6')) },
    { stage: 3, drawing: keel('-7 3, -14 4.5, -12.5 0') },
    { drawing: pair(plate('2.5 3, 7 8, 6.5 11.5, 3 10.5, -1 5')) },
    { drawing: pair(plate('-3 5, -7 10.5, -11 11.5, -11.5 8, -6.5 3')) },
    { stage: 1, drawing: pair(plate('11 3, 11 4.6, 2 5, 2 2.6')), lift: 1 },
    { drawing: keel('3.5 3.6, 1 6, -5.5 6, -8 3.6'), lift: 1 },
    { drawing: keel('12.5 2.2, 10 2.2, 9.5 1.3, -1 1.8'), lift: 2.5 },
    { drawing: polygon(4, 2.6, -3), lift: 4.5, hot: true },
  ]),
  // Pincers, swept wings and a long tail.
  magpie: modelled(METAL, [
    { stage: 2, drawing: pair(plate('3 6, 2 13, -6 15, -1 9')) },
    { stage: 1, drawing: pair(plate('-4 1, -12 6.5, -14.5 5, -8 0.5')) },
    { stage: 3, drawing: pair(plate('7 5, 14.5 5.5, 10 8.5, 3 7')) },
    { drawing: pair(plate('2 2, 0 9.5, -5.5 11.5, -3 7.5, -4.5 7, -2.5 2')) },
    { drawing: pair(plate('3 1.5, 8 3, 12 1, 9.5 5.2, 3.5 5')), lift: 0.5 },
    { drawing: keel('5.5 0, 2 3.2, -3.5 1.4, -12.5 2, -10.5 0'), lift: 1.5 },
    { drawing: polygon(6, 1.9, 1.6), lift: 3.5, hot: true },
  ]),
  // A hood and a tattered cloak.
  revenant: modelled(METAL, [
    { stage: 2, drawing: pair(plate('4 7, -2 13.5, -13 14, -4 10.5')) },
    { stage: 1, drawing: keel('-2 2, -15.5 0') },
    { stage: 3, drawing: pair(plate('7 4, 14.5 7, 5 9, 1 6')) },
    { drawing: pair(plate('6 3, 1 9, -11.5 10.5, -4 6.5, -12 4.5, -3 1')) },
    { drawing: keel('11.5 0, 9 3.8, 3.5 5, -2 2.6, -9 0'), lift: 1.5 },
    { drawing: pair(plate('8.2 1, 6.4 3, 4.4 1.2')), lift: 4, hot: true },
  ]),
  // A ring of vats that turns about the cockpit.
  crucible: modelled(METAL, [
    { stage: 2, drawing: around(4, plate('7 6, 10.5 10.5, 6 7')), spin: -0.6 },
    { stage: 1, drawing: pair(plate('-5 1, -14 5, -11.5 0.5')) },
    { stage: 3, drawing: around(8, plate('12.5 -1.6, 15 0, 12.5 1.6')), spin: -0.6 },
    { drawing: around(4, plate('10.6 2.2, 8.6 8.6, 2.2 10.6, 2.4 7, 5.2 5.2, 7 2.4')), spin: 0.9 },
    { drawing: keel('12 0, 2 3.6, -4 3.2, -6.5 0'), lift: 2 },
    { drawing: polygon(3, 2.6, 0.5), lift: 4.5, hot: true },
  ]),
};
