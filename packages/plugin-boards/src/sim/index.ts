import { definePlugin, switchKey, type SimPlugin } from '@fourship/core/sim';
import { msg, roomOptions } from '@fourship/kit/sim';
import { BOARD_SCENARIO, KIND_NAMES, ROOM_OPTION } from '../shared/kinds.ts';

const description = msg('The board fixes the rules and the ships. A bot or a late joiner keeps the run off it.');
const switches = [switchKey('plugin', 'boards')];

/** Lets a room's host choose a board. It takes part in no run, so no replay needs it. */
const plugin: SimPlugin = definePlugin({
  id: 'boards',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  ownScenariosOnly: true,
  provides: [
    roomOptions.fillAt(
      { after: ['sectors', 'heat'] },
      {
        scenario: BOARD_SCENARIO,
        id: ROOM_OPTION,
        label: msg('Board'),
        choices: [
          { value: 'none', label: msg('None') },
          ...Object.entries(KIND_NAMES).map(([value, label]) => ({
            value,
            label,
            description,
            switches,
            settlesAllBut: value === 'all-time' ? ['sector'] : [],
          })),
        ],
      },
    ),
  ],
});

export default plugin;
