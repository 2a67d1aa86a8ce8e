import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { ticksIn } from '@fourship/core/sim';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { art, summonCommand } from '@fourship/plugin-survival/contract';
import { link } from '../sim/kind.ts';

const PILOT = { loadout: { build: { level: 8, weapons: [{ id: 'arc', level: 3 }], passives: [] } } };

/** How the console shows links, and how bots try one that has changed. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'links',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    tableGuides.fillAt(
      { after: ['survival'] },
      defineGuide({
        table: link.table,
        about: 'Damage is at pilot level 1, and gains its growth with each level. There are 60 ticks to a second.',
        unflown: ['look'],
        icon: (row, _content, host) => ({ path: host.get(art).icon(row), colour: host.get(art).colour(row) }),
        trial: ({ id, name }) => ({
          id: `links.links.${id}`,
          label: `Two bots are joined by ${name}`,
          scenario: 'mission',
          crew: [PILOT, PILOT],
          data: { survival: { startSecond: 200, carriedBuilds: true, summons: true } },
          script: { 0: [summonCommand.create({ what: 'perk', id }, 0)] },
          ticks: ticksIn(90),
        }),
      }),
    ),
  ],
});

export default plugin;
