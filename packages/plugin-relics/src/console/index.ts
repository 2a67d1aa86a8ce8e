import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { ticksIn, type Trial } from '@fourship/core/sim';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { rowArt } from '@fourship/kit/view/shapes';
import { art, summonCommand, type PerkRow } from '@fourship/plugin-survival/contract';
import { relicKind } from '../sim/kind.ts';
import { RELIC_ART } from '../view/art/icons.ts';

/** Late enough for bots to be hit, shot at and crowded, with two elements that react. */
function tryRelic({ id, name }: PerkRow): Trial {
  const weapons = ['arc', 'nova'].map((weapon) => ({ id: weapon, level: 3 }));
  const pilot = { loadout: { build: { level: 8, weapons, passives: [] } } };
  return {
    id: `relics.relics.${id}`,
    label: `Two bots carry ${name}`,
    scenario: 'mission',
    crew: [pilot, pilot],
    data: { survival: { startSecond: 200, carriedBuilds: true, summons: true } },
    script: { 0: [0, 1].map((slot) => summonCommand.create({ what: 'perk', id }, slot)) },
    ticks: ticksIn(90),
  };
}

/** How the console shows relics, and how bots try one that has changed. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'relics',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    rowArt.fill(RELIC_ART),
    tableGuides.fillAt(
      { after: ['survival'] },
      defineGuide({
        table: relicKind.table,
        about: 'Damage is at pilot level 1, and gains its growth with each level. There are 60 ticks to a second.',
        unflown: ['look'],
        icon: (row, _content, host) => ({ path: host.get(art).icon(row), colour: host.get(art).colour(row) }),
        trial: tryRelic,
      }),
    ),
  ],
});

export default plugin;
