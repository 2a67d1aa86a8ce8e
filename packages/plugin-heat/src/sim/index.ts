import {
  definePlugin,
  defineService,
  FourshipError,
  providePerRun,
  switchKey,
  type Service,
  type SimPlugin,
  type TickContext,
} from '@fourship/core/sim';
import { behaviourFor, msg, paramBounds, paramsOf, pickKinds, roomOptions, type RoomChoice } from '@fourship/kit/sim';
import { field, handicaps, scoreFactors } from '@fourship/plugin-survival/contract';
import { levels, LEVELS, levelsOf } from './levels.ts';
import { chance, RULES, type HeatRule } from './rules.ts';

/** The top level triples a run's score. */
const SCORE_PER_LEVEL = 0.2;

const inForce: Service<readonly HeatRule[]> = defineService('heat.rules');

function readRules(context: TickContext): HeatRule[] {
  return levelsOf(context).flatMap((row) => {
    if (row.rule === undefined) return [];
    const rule = RULES.find(({ id }) => id === row.rule);
    if (!rule) throw new FourshipError(`The heat level "${row.id}" names "${row.rule}", which is no rule.`);
    return [behaviourFor(rule, row)];
  });
}

function applyRules({ get }: TickContext): void {
  for (const { act } of get(inForce)) act(get(field));
}

const switches = [switchKey('plugin', 'heat')];
const choices: readonly RoomChoice[] = [
  { value: 0, label: msg('None'), switches },
  ...LEVELS.map(({ name, description }, below) => ({ value: below + 1, label: name, description, switches })),
];

/** A ladder of harder runs, on which each level adds a rule to those below it. */
const plugin: SimPlugin = definePlugin({
  id: 'heat',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  content: [levels],
  state: [chance],
  systems: [{ id: 'apply-rules', phase: 'settle', after: ['survival.reap-enemies'], run: applyRules }],
  provides: [
    levels.fill(...LEVELS),
    paramBounds(levels, ({ rule }) => paramsOf(RULES, rule)),
    providePerRun(inForce, readRules),
    handicaps.fill((context) => levelsOf(context).flatMap(({ handicap }) => handicap ?? [])),
    roomOptions.fillAt(
      { after: ['sectors'] },
      ...['mission', 'endless'].map((scenario) => ({ scenario, id: 'heat', label: msg('Heat'), choices })),
    ),
    scoreFactors.fill((context) => 1 + SCORE_PER_LEVEL * levelsOf(context).length),
    pickKinds.fill({ id: 'heat', label: 'Heat', of: 'run', read: (context) => [String(levelsOf(context).length)] }),
  ],
});

export default plugin;
