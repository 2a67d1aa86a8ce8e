import { ticksIn, type SimPlugin, type Trial } from '@fourship/core/sim';

const MINUTES = 5;

/** Ordinary play, for a tunable that names no trial of its own. Undefined in a build with nothing to play. */
export function wholeRunTrial(sim: readonly SimPlugin[]): Trial | undefined {
  const scenarios = sim.flatMap(({ ownScenariosOnly, scenarios = [] }) => (ownScenariosOnly ? [] : scenarios));
  const scenario = scenarios.find(({ id }) => id === 'mission') ?? scenarios.at(0);
  return (
    scenario && {
      id: 'liveops.whole-run',
      label: `Two bots play ${scenario.label} for up to ${MINUTES} minutes`,
      scenario: scenario.id,
      crew: [{}, {}],
      ticks: ticksIn(MINUTES * 60),
    }
  );
}
