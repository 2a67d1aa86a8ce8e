import { AXIS_MAX, NEUTRAL_INPUT, ticksIn, tunable, type Frame, type Trial, type Tunable } from '@fourship/core/sim';
import { summonCommand } from '@fourship/plugin-survival/contract';

const group = 'Links';

const ARMING: Frame = {
  inputs: [],
  commands: [
    summonCommand.create({ what: 'perk', id: 'cutting-line' }, 0),
    summonCommand.create({ what: 'enemy', id: 'splitter', count: 120 }, 0),
  ],
};

const PARTING: Frame = {
  inputs: [-1, 1].map((heading) => ({ ...NEUTRAL_INPUT, moveX: heading * AXIS_MAX })),
  commands: [],
};

const parting: Trial = {
  id: 'links-parting',
  label: 'Two pilots with a cutting line fly apart through a horde',
  scenario: 'practice',
  crew: [{}, {}],
  ticks: ticksIn(5),
  frames: (run) => () => (run.time === 0 ? ARMING : PARTING),
};

const dealt: Trial = {
  id: 'links-dealt',
  label: 'Two bots fly a mission for 90 s',
  scenario: 'mission',
  crew: [{}, {}],
  ticks: ticksIn(90),
};

/** How long a line can be. */
export const reach: Tunable = tunable('Links.REACH', {
  label: 'Reach of a link',
  description: 'A line holds while its two pilots are this near and can see each other.',
  group,
  unit: 'units',
  default: 560,
  min: 150,
  max: 1200,
  trial: parting,
});

/** How long a line must be to do its most. */
export const tautLength: Tunable = tunable('Links.TAUT_LENGTH', {
  label: 'Length of a taut line',
  description: 'A line between two pilots starts to tighten at half of this. Its cards are strongest once it is taut.',
  group,
  unit: 'units',
  default: 260,
  min: 100,
  max: 1200,
  trial: parting,
});

/** How far a line sweeps. */
export const echoRange: Tunable = tunable('Links.ECHO_RANGE', {
  label: 'Range of an echo',
  description: 'How far to each side a taut line sends its echoes, which touch as the line does. 0 sends none.',
  group,
  unit: 'units',
  default: 340,
  min: 0,
  max: 600,
  trial: parting,
});

/** How often links are dealt. */
export const cardWeight: Tunable = tunable('Links.CARD_WEIGHT', {
  label: 'Weight of link cards',
  description:
    'How often a first link is dealt, where a held weapon is 3. Later ones get half of it, and 0 deals none.',
  group,
  unit: '×',
  default: 1,
  min: 0,
  max: 40,
  trial: dealt,
});

/** How often the crew is offered links alone. */
export const offerInterval: Tunable = tunable('Links.OFFER_INTERVAL', {
  label: 'Time between offers of links',
  description: 'How often every pilot is offered three links. The first offer comes after 15% of it, and 0 makes none.',
  group,
  unit: 's',
  default: 300,
  min: 0,
  max: 900,
  integer: true,
  trial: dealt,
});

/** How far behind a lone pilot's drone rests. */
export const droneRope: Tunable = tunable('Links.DRONE_ROPE', {
  label: "Length of a drone's line",
  description: 'How far behind its pilot a link drone comes to rest. It trails farther in flight.',
  group,
  unit: 'units',
  default: 150,
  min: 60,
  max: 300,
  trial: { ...parting, id: 'links-towing', label: 'A lone pilot tows a cutting line through a horde', crew: [{}] },
});
