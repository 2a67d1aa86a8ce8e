import { tunable } from '@fourship/core/sim';
import { bossFight, dithering, opening } from '../trials.ts';

const group = 'Levels and cards';

/** How fast levels come, and how offers are made. */
export const CardTuning = {
  xpGain: tunable('Cards.XP_GAIN', {
    label: 'XP gain',
    description: 'Multiplies the XP of every gem.',
    group,
    unit: '×',
    default: 1,
    min: 0.1,
    max: 5,
    trial: opening,
  }),
  curve: tunable('Cards.LEVEL_CURVE', {
    label: 'Level curve',
    description: 'A level takes this × level² + 8 × level − 2 of XP.',
    group,
    unit: 'xp',
    default: 1.8,
    min: 0.3,
    max: 6,
    trial: opening,
  }),
  catchUp: tunable('Cards.CATCH_UP', {
    label: 'Catch-up XP',
    description: "Further XP for each level that a pilot is behind the crew's best.",
    group,
    unit: '×',
    default: 0.15,
    min: 0,
    max: 1,
    trial: bossFight,
  }),
  batchInterval: tunable('Cards.BATCH_INTERVAL', {
    label: 'Time between batches',
    description:
      "For each pilot after the first, the least time between the batches in which a crew's level-ups stop the run.",
    group,
    unit: 's',
    default: 19,
    min: 0,
    max: 60,
    trial: bossFight,
  }),
  resumeImmunity: tunable('Cards.RESUME_IMMUNITY', {
    label: 'Immunity after a pick',
    description: 'How long pilots are out of harm when play resumes.',
    group,
    unit: 's',
    default: 1,
    min: 0,
    max: 4,
    trial: dithering,
  }),
  choiceTime: tunable('Cards.CHOICE_TIME', {
    label: 'Time to choose online',
    description:
      'Where a level-up does not stop the run, how long a pilot is shielded before the first card is picked for them.',
    group,
    unit: 's',
    default: 7,
    min: 2,
    max: 20,
    trial: dithering,
  }),
  rerolls: tunable('Cards.REROLLS', {
    label: 'Rerolls',
    description: 'How many times in a run a pilot may ask for new cards.',
    group,
    unit: 'rerolls',
    default: 4,
    min: 0,
    max: 20,
    integer: true,
    trial: dithering,
  }),
  banishes: tunable('Cards.BANISHES', {
    label: 'Banishes',
    description: 'How many cards a pilot may banish in a run.',
    group,
    unit: 'banishes',
    default: 3,
    min: 0,
    max: 20,
    integer: true,
    trial: dithering,
  }),
} as const;
