import { keel, modelled, pair, plate, polygon, type Depiction } from '@fourship/kit/view/shapes';

/** The levels at which a hull unfolds its next parts. */
export const GROWTH_LEVELS: readonly number[] = [5, 12, 22];

/** Bare metal: a pilot who flies alone has no tint. */
export const BARE_HULL = [0.62, 0.8, 1] as const;

/** The six hulls. */
export const HULL_ART: Readonly<Record<string, Depiction>> = {
  kestrel: modelled(BARE_HULL, [
    { stage: 3, drawing: pair(plate('-5 1.5, -10 6.5, -14.5 6.5, -10 1.5')) },
    { stage: 1, drawing: pair(plate('8.5 1, 3 6.5, 1.5 6, 2.5 1')) },
    { drawing: pair(plate('3 2, -4.5 10.5, -9 11, -6 5.5, -6.5 2')) },
    { stage: 2, drawing: pair(plate('4 11, -5 9.6, -11 11, -5 12.4')), lift: 1 },
    { drawing: keel('12 0, 2.5 3.2, -6 3, -9 1.6, -7.5 0'), lift: 1 },
    { drawing: keel('6.5 0, 1.5 1.5, -1.5 0'), lift: 3, hot: true },
  ]),
  bastion: modelled(BARE_HULL, [
    { stage: 2, drawing: pair(plate('3 9, 1 13.5, -6 13.5, -9 9')) },
    { stage: 3, drawing: pair(plate('-7 2.5, -8 7.5, -14 6.5, -13 3')) },
    { drawing: pair(plate('9 5, 5 10.5, -6 10.5, -10.5 7, -8 4')) },
    { stage: 1, drawing: pair(plate('14.5 1, 12.5 6.5, 8 10, 10.5 4.5, 11 1')), lift: 1 },
    { drawing: keel('10.5 2.2, 5 5.8, -6 5.8, -9.5 2.5'), lift: 1 },
    { drawing: polygon(6, 2.6, 1), lift: 4, hot: true },
  ]),
  wisp: modelled(BARE_HULL, [
    { stage: 2, drawing: pair(plate('-4 2, -9 11, -1 13.5, -11.5 12.5, -8 2')) },
    { stage: 3, drawing: pair(plate('15 3.5, 3 4.6, -2 2, 4 2.4')) },
    { stage: 1, drawing: pair(plate('-6 1, -14.5 4.5, -10 0.5')) },
    { drawing: pair(plate('-2 1, -2.5 5.5, 5 9, -6.5 7.5, -7.5 1')) },
    { drawing: keel('12 0, -3 2.3, -11.5 0'), lift: 1 },
    { drawing: keel('3 0, -2.5 1.2, -5 0'), lift: 2.5, hot: true },
  ]),
  matriarch: modelled(BARE_HULL, [
    { stage: 2, drawing: pair(plate('5 10, 1 14, -7 14, -5 10')) },
    { stage: 3, drawing: keel('-6 3.5, -12 5, -14.5 0') },
    { drawing: keel('2 7, -6 7, -7.5 0') },
    { drawing: pair(plate('12 6.5, 6 10.5, -8 10.5, -11 7.5, -7 4.8, 7 4.8')), lift: 1 },
    { stage: 1, drawing: keel('12.5 0, 7 2, 0 2'), lift: 1 },
    { drawing: keel('6 0, 2 3.2, -7 3.2, -10 0'), lift: 2 },
    { drawing: keel('2.5 0, -1 1.6, -4.5 0'), lift: 4, hot: true },
  ]),
  halcyon: modelled(BARE_HULL, [
    { stage: 3, drawing: pair(plate('6 7, 5.5 12, -1 15.5, 1.5 10')) },
    { stage: 2, drawing: pair(plate('-4 1, -9 9.5, -13 10, -9 2')) },
    { stage: 1, drawing: keel('-6 2, -15 3.6, -12 0') },
    { drawing: pair(plate('-1 2, -4 8.5, -9 9, -6.5 1.5')) },
    { drawing: pair(plate('5 2, 4.5 7.5, -3.5 12, -0.5 6.5, -2.5 2')), lift: 0.5 },
    { drawing: keel('11.5 0, 7.5 2.6, -1 3, -11 0'), lift: 1.5 },
    { drawing: keel('5.6 0.9, 4 0.9, 4 2.5, 2.2 2.5, 2.2 0.9, 0.6 0.9'), lift: 3.5, hot: true },
  ]),
  mirage: modelled(BARE_HULL, [
    { stage: 2, drawing: pair(plate('9 12, -3 14, -10 10, -3 11')) },
    { stage: 1, drawing: pair(plate('-5 2, -9 8, -14 8.5, -9 2')) },
    { stage: 3, drawing: keel('15 0, 8 1.6, 3 0') },
    { drawing: pair(plate('12 4.2, 1.5 10.5, -7 8, -7.5 3, -0.5 5.2')) },
    { drawing: keel('5.5 0, -3 5, -11 0'), lift: 1.5 },
    { drawing: keel('0.5 0, -3 2, -6.5 0'), lift: 4, hot: true },
  ]),
};
