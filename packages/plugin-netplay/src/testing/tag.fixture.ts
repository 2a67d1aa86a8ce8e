import { definePlugin } from '@fourship/core/sim';
import { roomModes } from '@fourship/kit/sim';

const choices = [1, 2, 3].map((value) => ({ value, label: `${value}` }));

/** A whole game that knows nothing of survival: pilots move sideways, at the pace that the host chose. */
export const TAG = definePlugin({
  id: 'a-game-of-tag',
  revision: 1,
  ownScenariosOnly: true,
  scenarios: [{ id: 'tag', label: 'Tag' }],
  systems: [
    {
      id: 'run-about',
      phase: 'move',
      run({ pilots, input, setup }) {
        for (const pilot of pilots.present) pilot.x += Math.sign(input(pilot.slot).moveX) * Number(setup.options.pace);
      },
    },
  ],
  provides: [roomModes.fill({ scenario: 'tag', options: [{ id: 'pace', label: 'Pace', choices, initial: 2 }] })],
});
