import { defineContent, isSwitchedOn, MAX_PILOTS, type ContentTable, type TickContext } from '@fourship/core/sim';
import { msg, paramsSchema, refusal, type Params } from '@fourship/kit/sim';
import type { Handicap } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';

/** The kinds of ground that a sector may have. */
export const TERRAIN_KINDS = ['open', 'belt', 'derelict', 'nebula', 'star'] as const;

/** A place to fly. Its enemies come by the rows of survival's `waves` that name it. */
export interface SectorRow {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** It also decides the light and the music. */
  readonly terrain: (typeof TERRAIN_KINDS)[number];
  /** The terrain's numbers. Any that are left out take its defaults. */
  readonly params?: Params;
  /** For one to four pilots, a multiplier on its enemies' health and damage by minute ten. It evens out what the terrain gives and takes. */
  readonly menace?: readonly number[];
}

/** What a run's `sector` option names. */
export const sectors: ContentTable<SectorRow> = defineContent<SectorRow>(
  'sectors.sectors',
  z.object({
    id: z.string().check(z.minLength(1), z.maxLength(64)),
    name: z.string().check(z.minLength(1), z.maxLength(64)),
    description: z.string().check(z.maxLength(240)),
    terrain: z.enum(TERRAIN_KINDS),
    params: z.optional(paramsSchema),
    menace: z.optional(z.array(z.number().check(z.gte(0.1), z.lte(10))).check(z.length(MAX_PILOTS))),
  }),
);

/** Where a run that names no sector is flown. */
export const OPEN = 'open';

/** The scenarios that offer a choice of sector, and are balanced for each. */
export const FLOWN_IN_SECTORS: readonly string[] = ['mission', 'endless'];

/** The built-in sectors. */
export const SECTORS: readonly SectorRow[] = [
  {
    id: OPEN,
    name: msg('Open space'),
    description: msg('Nothing between you and the horde.'),
    terrain: 'open',
    menace: [1.02, 1.84, 2.8, 3.25],
  },
  {
    id: 'belt',
    name: msg('Asteroid belt'),
    description: msg('Cover that drifts, and breaks under fire.'),
    terrain: 'belt',
    menace: [0.85, 1.38, 2.3, 3.02],
  },
  {
    id: 'derelict',
    name: msg('Derelict'),
    description: msg('Corridors, holds and doors that keep their own time.'),
    terrain: 'derelict',
    menace: [0.9, 1.16, 1.76, 2.13],
  },
  {
    id: 'nebula',
    name: msg('Nebula'),
    description: msg('Currents carry you, and storms hide what is coming.'),
    terrain: 'nebula',
    menace: [1.11, 1.9, 2.8, 3.65],
  },
  {
    id: 'star',
    name: msg('Collapsing star'),
    description: msg('Its pull bends every shot, and its edge closes in.'),
    terrain: 'star',
    menace: [0.93, 1.67, 2.3, 2.6],
  },
];

/** The row that a run asks for, if it asks for one. */
export function sectorOf({ setup, content }: TickContext): SectorRow | undefined {
  const { sector } = setup.options;
  if (typeof sector !== 'string') return undefined;
  const rows = content(sectors);
  const row = rows.find(({ id }) => id === sector);
  if (row) return row;
  const values = { sector, known: rows.map(({ id }) => id).join(', ') };
  const off = Object.fromEntries((setup.switchedOff ?? []).map((key) => [key, 0]));
  if (isSwitchedOn(off, sectors.key, sector)) {
    throw refusal('unknown-sector', 'There is no sector "{sector}" to fly in. Choose from: {known}.', values);
  }
  throw refusal('switched-off', 'The sector "{sector}" is switched off for now. Choose from: {known}.', values);
}

/** A crew's edge comes from its links and builds, so the menace that answers it grows as they do. */
const MENACE_SECONDS = 600;

/** A crew's menace counts on its links, so a game without that plugin has this much of it. */
const WITHOUT_LINKS = 0.72;

/** What a run's sector does to its odds, for a crew of this size. */
export function handicapOf(context: TickContext, crew: number): Handicap[] {
  if (!FLOWN_IN_SECTORS.includes(context.setup.scenario)) return [];
  const row = sectorOf(context) ?? context.content(sectors).find(({ id }) => id === OPEN);
  const whole = row?.menace?.[crew - 1];
  if (whole === undefined) return [];
  const menace = crew > 1 && !Object.hasOwn(context.setup.plugins, 'links') ? whole * WITHOUT_LINKS : whole;
  return [{ health: menace, bossHealth: menace, damage: menace, bySecond: MENACE_SECONDS }];
}
