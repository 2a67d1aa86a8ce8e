import { arpeggio, cue, Priority, type Cue, type RowSounds } from '@fourship/kit/view/sound';

const { texture, action, pilot } = Priority;

/** The sound of firing, by weapon id. An evolution has its weapon's, lower and louder. */
// prettier-ignore
const FIRE: Readonly<Record<string, Cue>> = {
  repeater: cue(action, 0.07,
    { wave: 'square', pitch: [980, 420], seconds: 0.04, gain: 0.09, cutoff: [3500] },
    { wave: 'noise', pitch: [11_000], seconds: 0.025, gain: 0.1 }),
  longbow: cue(action, 0.1,
    { wave: 'triangle', pitch: [190, 130], seconds: 0.26, gain: 0.32, wobble: [42, 0.1] },
    { wave: 'noise', pitch: [14_000, 5000], seconds: 0.18, delay: 0.02, gain: 0.12, cutoff: [8000, 2000] }),
  sabre: cue(action, 0.1,
    { wave: 'noise', pitch: [7000], seconds: 0.16, attack: 0.05, gain: 0.26, cutoff: [700, 7000] },
    { wave: 'saw', pitch: [130, 290], seconds: 0.16, attack: 0.04, gain: 0.12, cutoff: [1400] }),
  'gun-turret': cue(action, 0.3,
    { wave: 'square', pitch: [110, 60], seconds: 0.08, gain: 0.2, cutoff: [900] },
    ...arpeggio([12, 19], 0.08, { wave: 'square', seconds: 0.05, gain: 0.07, cutoff: [3000] })),
  corral: cue(action, 0.3, { wave: 'saw', pitch: [60, 120], seconds: 0.6, attack: 0.06, gain: 0.2, cutoff: [600, 4000], wobble: [50, 0.3] }),
  pinball: cue(action, 0.2, ...arpeggio([19, 26, 22], 0.055, { wave: 'sine', seconds: 0.12, gain: 0.14 })),
  auger: cue(action, 0.25, { wave: 'square', pitch: [240, 820], seconds: 0.4, attack: 0.05, gain: 0.1, cutoff: [2200], wobble: [60, 0.12] }),
  flail: cue(texture, 0.8,
    { wave: 'noise', pitch: [600], seconds: 0.4, attack: 0.2, gain: 0.12, cutoff: [300, 900] },
    ...arpeggio([33, 35, 32], 0.04, { wave: 'triangle', seconds: 0.03, gain: 0.03 })),
  broadside: cue(action, 0.2,
    ...[0, 0.06, 0.12].map((delay) => ({ wave: 'noise', pitch: [1600, 300], seconds: 0.16, delay, gain: 0.22, cutoff: [1500, 250] }) as const)),
  floe: cue(action, 0.3,
    { wave: 'noise', pitch: [160, 420], seconds: 0.6, attack: 0.08, gain: 0.2, cutoff: [1800] },
    { wave: 'sine', pitch: [2600, 2300], seconds: 0.3, gain: 0.04 }),
  resonator: cue(action, 0.25,
    { wave: 'sine', pitch: [880], seconds: 0.6, gain: 0.11, wobble: [7, 0.01] },
    { wave: 'sine', pitch: [1326], seconds: 0.45, gain: 0.07 }),
  grapple: cue(action, 0.15,
    { wave: 'square', pitch: [700, 200], seconds: 0.05, gain: 0.14, cutoff: [2000] },
    { wave: 'triangle', pitch: [140, 900], seconds: 0.24, delay: 0.05, gain: 0.2 }),
};

/** The sound of a warp, by hull id. */
// prettier-ignore
const WARP: Readonly<Record<string, Cue>> = {
  taurus: cue(pilot, 0.05, { wave: 'saw', pitch: [70, 190], seconds: 0.3, gain: 0.32, cutoff: [500, 1800], wobble: [24, 0.1] }),
  janus: cue(pilot, 0.05,
    { wave: 'triangle', pitch: [300, 1400], seconds: 0.22, gain: 0.2 },
    { wave: 'triangle', pitch: [1400, 300], seconds: 0.22, gain: 0.2 }),
  anvil: cue(pilot, 0.05,
    { wave: 'square', pitch: [520, 500], seconds: 0.1, gain: 0.14, cutoff: [4000, 800] },
    { wave: 'noise', pitch: [900, 4000], seconds: 0.28, delay: 0.04, gain: 0.24, cutoff: [2200] }),
  magpie: cue(pilot, 0.05, ...[0, 0.09].map((delay) => ({ wave: 'sine', pitch: [1100, 2300], seconds: 0.08, delay, gain: 0.2 }) as const)),
  revenant: cue(pilot, 0.05, { wave: 'sine', pitch: [900, 340], seconds: 0.42, attack: 0.1, gain: 0.28, wobble: [9, 0.08] }),
  crucible: cue(pilot, 0.05, ...arpeggio([0, 7, 5, 14], 0.045, { wave: 'sine', seconds: 0.08, gain: 0.2, wobble: [30, 0.2] })),
};

export const ROW_SOUNDS: Readonly<Record<string, RowSounds>> = Object.fromEntries([
  ...Object.entries(FIRE).map(([id, fire]): [string, RowSounds] => [id, { fire }]),
  ...Object.entries(WARP).map(([id, warp]): [string, RowSounds] => [id, { warp }]),
]);
