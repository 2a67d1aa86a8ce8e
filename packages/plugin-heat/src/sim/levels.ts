import { defineContent, type ContentTable, type TickContext } from '@fourship/core/sim';
import { msg, paramsSchema, refusal, type Params } from '@fourship/kit/sim';
import { handicapSchema, type Handicap } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';

/** One rung of the ladder. A run at heat N has the first N rows' rules. */
export interface HeatRow {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly handicap?: Handicap;
  /** The id of one of `RULES`. */
  readonly rule?: string;
  /** The rule's numbers. Any that are left out take its defaults. */
  readonly params?: Params;
}

/** Fixed, since a record names its heat by number. */
export const levels: ContentTable<HeatRow> = defineContent<HeatRow>(
  'heat.levels',
  z.object({
    id: z.string().check(z.minLength(1), z.maxLength(64)),
    name: z.string().check(z.minLength(1), z.maxLength(64)),
    description: z.string().check(z.maxLength(240)),
    handicap: z.optional(handicapSchema),
    rule: z.optional(z.string().check(z.maxLength(64))),
    params: z.optional(paramsSchema),
  }),
  { fixed: true },
);

/** The built-in ladder, from the bottom. */
export const LEVELS: readonly HeatRow[] = [
  {
    id: 'hot-pursuit',
    name: msg('Hot pursuit'),
    description: msg('The horde flies faster.'),
    handicap: { speed: 1.08 },
  },
  {
    id: 'bad-blood',
    name: msg('Bad blood'),
    description: msg('Some enemies leave acid where they die.'),
    rule: 'heat.spill',
  },
  {
    id: 'short-rations',
    name: msg('Short rations'),
    description: msg('Every repair does less.'),
    handicap: { healing: 0.6 },
  },
  {
    id: 'ambush',
    name: msg('Ambush'),
    description: msg('A ring closes on the crew whenever a boss arrives or changes its attack.'),
    rule: 'heat.ambush',
  },
  {
    id: 'thick-hides',
    name: msg('Thick hides'),
    description: msg('The horde takes more killing.'),
    handicap: { health: 1.35 },
  },
  {
    id: 'barrage',
    name: msg('Barrage'),
    description: msg('Shells land where you are heading.'),
    rule: 'heat.barrage',
  },
  {
    id: 'crowded-skies',
    name: msg('Crowded skies'),
    description: msg('There are more of them.'),
    handicap: { crowd: 1.2 },
  },
  {
    id: 'second-wind',
    name: msg('Second wind'),
    description: msg('An enemy that you only wound mends itself.'),
    rule: 'heat.regrow',
  },
  {
    id: 'sharp-teeth',
    name: msg('Sharp teeth'),
    description: msg('Everything hits harder.'),
    handicap: { damage: 1.5 },
  },
  {
    id: 'tyrants',
    name: msg('Tyrants'),
    description: msg('Bosses are far harder to kill.'),
    handicap: { bossHealth: 1.8 },
  },
];

/** The rows whose rules a run is flown under. */
export function levelsOf({ setup, content }: TickContext): readonly HeatRow[] {
  const { heat = 0 } = setup.options;
  const rows = content(levels);
  if (typeof heat === 'number' && Number.isInteger(heat) && heat >= 0 && heat <= rows.length)
    return rows.slice(0, heat);
  throw refusal('unknown-heat', 'Heat is a whole number from 0 to {most}, and {heat} is not.', {
    most: rows.length,
    heat: JSON.stringify(heat),
  });
}
