import { tunable, type TickContext } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { briefing, briefingData, MAX_SEATS, type Briefing } from './briefing.ts';
import { cellsAcross, unpackChart } from './chart.ts';
import { createSector, dropZones } from './sector.ts';
import { ambushes, caches, chart, sortieState, wrecks } from './state.ts';
import { stockFor } from './stock.ts';
import { startClock, traceRoute } from './systems/keep-time.ts';
import { scanSector } from './systems/scan-sector.ts';
import { lastRound } from './trials.ts';
import { tunedIn } from './tuned.ts';

/** The handicap for last place. */
export const extraCards = tunable('Hotseat.EXTRA_CARDS', {
  label: 'Cards for last place',
  group: 'Hotseat',
  unit: 'cards',
  default: 1,
  min: 0,
  max: 3,
  integer: true,
  trial: lastRound,
  description: 'Extra cards with which the seat in last place begins its next sortie.',
});

/** The other handicap for last place, which is the one that tells in a race. */
export const tailwind = tunable('Hotseat.TAILWIND', {
  label: 'Tailwind for last place',
  group: 'Hotseat',
  unit: 'share',
  default: 0.2,
  min: 0,
  max: 0.5,
  trial: lastRound,
  description: 'How much faster the seat in last place flies its next sortie.',
});

/** The setup's briefing, with the gaps filled from its seed and tunables. */
export function completeBriefing({ data, setup }: TickContext): Briefing {
  const tuned = tunedIn(setup);
  const given = data(briefingData);
  const { round = 1, seat = 0, sector = createSector(setup, MAX_SEATS) } = given;
  return {
    names: [],
    known: [],
    chart: '',
    cargo: 0,
    banked: 0,
    news: { beaten: 0, plunder: 0 },
    trailing: false,
    ambushes: [],
    ghosts: [],
    ...given,
    round,
    seat,
    sector,
    start: given.start ?? dropZones(setup, sector, seat, MAX_SEATS)[0],
    stock: given.stock ?? stockFor(setup.seed, round, sector, [], tuned),
  };
}

/** Puts the briefing into the run's state, and the pilot at their start. */
export function startSortie(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const { sector, start, stock, known, trailing, cargo, ...brief } = get(briefing);
  const [sites, cells, traps] = [state(caches), state(chart), state(ambushes)];
  sites.count = sector.sites.length;
  sites.stock.set(stock);
  sites.known.set(known);
  cells.count = cellsAcross(sector.size) * cellsAcross(sector.size);
  unpackChart(brief.chart, cells.explored.subarray(0, cells.count));
  traps.count = brief.ambushes.length;
  traps.spotted.set(brief.ambushes.map(({ spotted }) => Number(spotted)));
  state(wrecks).count = sector.wrecks.length;
  state(sortieState).cargo = cargo;
  for (const pilot of pilots.present) {
    Object.assign(pilot, { x: start.x, y: start.y, prevX: start.x, prevY: start.y });
    // In a race the fastest hull would be the only choice, so all cruise alike. Cards still add speed.
    const { speed = 0 } = get(field).readout(pilot.slot).hull.stats;
    get(field).ships[pilot.slot].pace = (trailing ? 1 + tuned(tailwind) : 1) / Math.max(0.1, 1 + speed);
    for (let cards = trailing ? tuned(extraCards) : 0; cards > 0; cards--) get(field).grantCard(pilot);
  }
  startClock(context);
  scanSector(context);
  traceRoute(context);
}
