import { AXIS_MAX, NEUTRAL_INPUT, ticksIn, type Frame, type Trial } from '@fourship/core/sim';

const OUTWARD_TICKS = ticksIn(4);

/** P2 joins to the right of P1, so P1 heading left takes them apart. */
function flying(p1Heading: number): Frame {
  return {
    inputs: [p1Heading, -p1Heading].map((heading) => ({ ...NEUTRAL_INPUT, moveX: heading * AXIS_MAX })),
    commands: [],
  };
}

const APART = flying(-1);
const TOGETHER = flying(1);

/** Bots keep close by themselves, so showing the tether takes a scripted flight. */
export const flyApart: Trial = {
  id: 'fly-apart',
  label: 'Two pilots fly apart for four seconds, then turn back',
  scenario: 'practice',
  crew: [{}, {}],
  ticks: OUTWARD_TICKS + ticksIn(1.5),
  frames: (run) => () => (run.time < OUTWARD_TICKS ? APART : TOGETHER),
};
