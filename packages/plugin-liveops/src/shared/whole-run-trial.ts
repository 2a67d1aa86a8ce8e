import { ticksIn, type Scenario, type SimPlugin, type Trial } from '@fourship/core/sim';

const MINUTES = 5;

/** The scenarios that every plugin takes part in or, in a game that has no such, all of them. */
export function ordinaryScenarios(sim: readonly SimPlugin[]): Scenario[] {
  const shared = sim.flatMap(({ ownScenariosOnly, scenarios = [] }) => (ownScenariosOnly ? [] : scenarios));
  return shared.length > 0 ? shared : sim.flatMap(({ scenarios = [] }) => scenarios);
}

/** Ordinary play, for a tunable that names no trial of its own. Undefined in a build with nothing to play. */
export function wholeRunTrial(sim: readonly SimPlugin[]): Trial | undefined {
  const scenarios = ordinaryScenarios(sim);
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
