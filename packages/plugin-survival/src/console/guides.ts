import type { Host } from '@fourship/core/sim';
import { defineGuide, type ReadContent, type RowIcon, type TableGuide } from '@fourship/kit/console';
import * as contract from '../contract/index.ts';
import { plotSchedule, plotWave, plotWeapon } from './plots.ts';
import * as trials from './row-trials.ts';

function icon(row: contract.Depicted, _content: ReadContent, host: Host): RowIcon {
  const art = host.get(contract.art);
  return { path: art.icon(row), colour: art.colour(row) };
}

const unflown = ['price', 'look'];

/** `levels` starts with what level 2 adds. */
const LEVELS = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`levels.${at}`, `level ${at + 2} adds`]));

/** In the order that the console lists the tables. */
export const GUIDES: readonly TableGuide[] = [
  defineGuide({
    table: contract.weapons,
    about: 'Stats are at level 1, and each further level adds to them. Times are in seconds, and lengths in units.',
    headings: LEVELS,
    unflown,
    icon,
    plots: plotWeapon,
    trial: trials.tryWeapon,
  }),
  defineGuide({
    table: contract.passives,
    about: 'What each level adds. 0.1 is +10%, but health, regen, count and drones are plain amounts.',
    unflown,
    icon,
    trial: trials.tryPassive,
  }),
  defineGuide({
    table: contract.hulls,
    about: 'What a hull adds to its pilot. 0.1 is +10%, but health, regen, count and drones are plain amounts.',
    unflown,
    icon,
    trial: trials.tryHull,
  }),
  defineGuide({
    table: contract.enemyKinds,
    about: 'At the start of a solo run on the middle difficulty. The schedule multiplies hp and damage as it goes on.',
    unflown,
    icon,
    trial: trials.tryEnemy,
  }),
  defineGuide({
    table: contract.waves,
    about:
      'A wave joins the crowd with its weight, or comes as a formation of its count. From and every are in seconds.',
    icon: ({ enemy }, content, host) =>
      icon(content(contract.enemyKinds).find(({ id }) => id === enemy) ?? { id: enemy }, content, host),
    plots: plotWave,
    trial: trials.tryWave,
  }),
  defineGuide({
    table: contract.schedules,
    about: 'Straight lines through points in time. Past the last point, a line keeps its slope.',
    headings: {
      ...{ 'crowd.*.0': 'second', 'toughness.*.0': 'second', 'ferocity.*.0': 'second' },
      ...{ 'crowd.*.1': 'enemies', 'toughness.*.1': 'times health', 'ferocity.*.1': 'times damage' },
    },
    plots: plotSchedule,
    trial: trials.trySchedule,
  }),
  defineGuide({
    table: contract.reactions,
    about: 'What happens when two elements meet on one enemy, at pilot level 1.',
    trial: trials.tryReaction,
  }),
  defineGuide({
    table: contract.mechanics,
    about: 'The numbers that belong to no one hull, weapon or enemy.',
    trial: trials.tryMechanic,
  }),
  defineGuide({
    table: contract.scenarioRules,
    about: "Each mode's length in seconds and its arena in units, where they are not the usual ones.",
    trial: trials.tryRules,
  }),
];
