import { tunable, type Tunable } from '@fourship/core/sim';

const shared = { group: 'Camera', viewOnly: true };

/** At its ceiling, a lone pilot still needs no zoom on the smallest view. */
export const margin: Tunable = tunable('Camera.MARGIN', {
  ...shared,
  label: 'Camera margin',
  description: 'The room that the camera tries to keep beyond the outermost pilots.',
  unit: 'units',
  default: 120,
  min: 40,
  max: 260,
});

/** It cannot be raised: the tether's widest radius fits a phone's screen only from 0.7 down. */
export const minZoom: Tunable = tunable('Camera.MIN_ZOOM', {
  ...shared,
  label: 'Least zoom',
  description: 'How far the camera pulls back for a scattered group. Lower shows more, and ships are smaller.',
  unit: '×',
  default: 0.7,
  min: 0.5,
  max: 0.7,
});

/** The k of 1 − exp(−k·dt). */
export const zoomRate: Tunable = tunable('Camera.ZOOM_RATE', {
  ...shared,
  label: 'Zoom rate',
  description: 'How quickly the zoom follows the group. At 4 it covers two thirds of the way in a quarter second.',
  unit: 'per second',
  default: 4,
  min: 1,
  max: 12,
});
