import { arpeggio, cue, Priority, type Cue } from '@fourship/kit/view/sound';

const { texture, action } = Priority;

/** The sound of firing, by weapon id. An evolution has its weapon's, lower and louder. */
// prettier-ignore
export const WEAPON_CUES: Readonly<Record<string, Cue>> = {
  scattergun: cue(action, 0.06,
    { wave: 'noise', pitch: [9000, 2500], seconds: 0.09, gain: 0.26, cutoff: [7000, 900] },
    { wave: 'square', pitch: [420, 90], seconds: 0.08, gain: 0.13, cutoff: [2500] }),
  blades: cue(texture, 0.4, { wave: 'noise', pitch: [12_000], seconds: 0.3, attack: 0.12, gain: 0.2, cutoff: [900, 6000] }),
  arc: cue(action, 0.12,
    { wave: 'saw', pitch: [1500, 500], seconds: 0.16, gain: 0.14, wobble: [70, 0.5] },
    { wave: 'noise', pitch: [4000, 16_000], seconds: 0.1, gain: 0.12 }),
  beam: cue(texture, 0.22, { wave: 'saw', pitch: [165], seconds: 0.42, attack: 0.1, gain: 0.13, cutoff: [1100], wobble: [18, 0.03] }),
  mines: cue(texture, 0.15, ...arpeggio([-5, -10], 0.05, { wave: 'square', seconds: 0.04, gain: 0.11, cutoff: [1800] })),
  swarm: cue(action, 0.15,
    { wave: 'noise', pitch: [3000, 12_000], seconds: 0.26, attack: 0.04, gain: 0.14, cutoff: [1200, 5000] },
    { wave: 'triangle', pitch: [380, 1100], seconds: 0.2, gain: 0.1 }),
  nova: cue(action, 0.2,
    { wave: 'sine', pitch: [240, 70], seconds: 0.36, gain: 0.3 },
    ...arpeggio([27, 31, 34], 0.03, { wave: 'sine', seconds: 0.3, gain: 0.05 })),
  glaive: cue(action, 0.15, { wave: 'triangle', pitch: [760, 420], seconds: 0.34, gain: 0.18, wobble: [26, 0.22] }),
  wake: cue(texture, 0.4, { wave: 'noise', pitch: [900], seconds: 0.45, attack: 0.12, gain: 0.13, cutoff: [800] }),
  well: cue(action, 0.3, { wave: 'saw', pitch: [190, 42], seconds: 0.7, attack: 0.15, gain: 0.32, cutoff: [1000, 200], wobble: [9, 0.12] }),
  rail: cue(action, 0.12,
    { wave: 'saw', pitch: [3200, 110], seconds: 0.26, gain: 0.22 },
    { wave: 'sine', pitch: [2100], seconds: 0.35, gain: 0.05 }),
  mortar: cue(action, 0.15,
    { wave: 'sine', pitch: [90, 260], seconds: 0.1, gain: 0.36 },
    { wave: 'sine', pitch: [1700, 1000], seconds: 0.4, delay: 0.1, attack: 0.1, gain: 0.04 }),
};

/** For drones, and for a weapon that is like none of the above. */
export const PLAIN_SHOT: Cue = cue(texture, 0.11, { wave: 'triangle', pitch: [1500, 600], seconds: 0.06, gain: 0.09 });

/** The sound of a reaction, by its index, going round. */
// prettier-ignore
export const REACTION_CUES: readonly Cue[] = [
  cue(action, 0.2, ...arpeggio([36, 29, 33, 26], 0.018, { wave: 'triangle', seconds: 0.12, gain: 0.09 })),
  cue(action, 0.2, { wave: 'square', pitch: [120, 900], seconds: 0.15, gain: 0.16, wobble: [55, 0.4] }),
  cue(action, 0.2, ...arpeggio([24, 12], 0.04, { wave: 'square', seconds: 0.1, gain: 0.09, cutoff: [3000] })),
  cue(action, 0.2, { wave: 'noise', pitch: [2000, 9000], seconds: 0.3, attack: 0.03, gain: 0.22, cutoff: [3500, 700] }),
  cue(action, 0.2, { wave: 'sine', pitch: [900, 70], seconds: 0.26, attack: 0.1, gain: 0.36 }),
  cue(action, 0.2, { wave: 'saw', pitch: [70, 50], seconds: 0.22, gain: 0.26, cutoff: [3500, 400], wobble: [35, 0.5] }),
];
