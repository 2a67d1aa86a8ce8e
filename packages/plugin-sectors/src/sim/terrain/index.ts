import {
  defineService,
  providePerRun,
  sight,
  type Contribution,
  type Service,
  type TickContext,
} from '@fourship/core/sim';
import { arena, paramBounds, readParams, type Arena, type ParamShape, type ParamsOf } from '@fourship/kit/sim';
import { sectorOf, sectors, type SectorRow } from '../sectors.ts';
import { BELT, layBelt, type Belt } from './belt.ts';
import { DERELICT, layDerelict, type Derelict } from './derelict.ts';
import type { Ground } from './ground.ts';
import { layNebula, NEBULA, type Nebula } from './nebula.ts';
import { layStar, STAR, type Star } from './star.ts';

/** Any sector's ground. */
export type Terrain = Belt | Derelict | Nebula | Star | (Ground & { readonly kind: 'open' });

/** This run's terrain. */
export const terrain: Service<Terrain> = defineService('sectors.terrain');

/** Terrain is laid on the arena that the wrapper is given, and other plugins may wrap it again, so it is left here. */
const site: Service<{ readonly context: TickContext; terrain?: Terrain }> = defineService('sectors.site');

interface Kind {
  readonly params: ParamShape;
  lay(context: TickContext, stock: Arena, row: SectorRow): Terrain;
}

function kind<Shape extends ParamShape>(
  params: Shape,
  lay: (context: TickContext, stock: Arena, values: ParamsOf<Shape>) => Terrain,
): Kind {
  return { params, lay: (context, stock, row) => lay(context, stock, readParams(params, row)) };
}

const KINDS: Readonly<Record<SectorRow['terrain'], Kind>> = {
  open: kind({}, (_context, stock) => ({ kind: 'open', arena: stock })),
  belt: kind(BELT, layBelt),
  derelict: kind(DERELICT, layDerelict),
  nebula: kind(NEBULA, layNebula),
  star: kind(STAR, layStar),
};

/** Lays the terrain of the sector that a run names. One that names none keeps the arena that it had. */
export const terrainServices: readonly Contribution[] = [
  providePerRun(site, (context) => ({ context })),
  arena.wrap((stock, host) => {
    const { context } = host.get(site);
    const row = sectorOf(context);
    if (!row) return stock;
    const laid = KINDS[row.terrain].lay(context, stock, row);
    host.get(site).terrain = laid;
    return { ...laid.arena, sector: row.id };
  }),
  terrain.provide(({ get }) => {
    const whole = get(arena);
    return get(site).terrain ?? { kind: 'open', arena: whole };
  }),
  sight.wrap((stock, { get }) => {
    const own = get(terrain).sight;
    if (!own || stock.total) return own ?? stock;
    return { total: false, sees: (x, y) => stock.sees(x, y) && own.sees(x, y) };
  }),
  paramBounds(sectors, (row) => KINDS[row.terrain].params),
];
