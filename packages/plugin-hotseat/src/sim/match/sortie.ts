import { createRun, hashText, type Run, type Setup, type SimPlugin } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { briefing, type Briefing } from '../briefing.ts';
import { cellAt, isCharted, packChart } from '../chart.ts';
import { dropZones } from '../sector.ts';
import { ambushes, caches, chart, DEEDS, ledger, route, sortieState } from '../state.ts';
import { cargoOf } from '../stock.ts';
import { sortieSeconds } from '../systems/keep-time.ts';
import { openingOf, roundsClosed, tunedFor, type Match, type Report, type Turn } from './match.ts';
import { isTrailing, standingsAfter, type Standings } from './standings.ts';

function brief(match: Match, standings: Standings, seat: number): Briefing {
  const { sector, round, stock, seats } = standings;
  const { banked, report, settlement } = seats[seat];
  const { beaten = 0, plunder = 0, cargo = 0 } = settlement ?? {};
  const seen = (site: number): boolean => (report?.known[site] ?? 0) > 0;
  return {
    sector,
    round,
    seat,
    stock,
    cargo,
    banked,
    news: { beaten, plunder },
    names: match.seats.map(({ name }) => name),
    start: report?.end ?? dropZones(match.rules, sector, seat, seats.length)[openingOf(match, seat).zone],
    chart: report?.chart ?? '',
    // Everybody knows that wrecks restock, so a wreck on the chart is on the map with its caches.
    known: sector.sites.map((site, index) =>
      seen(index) || (site.rich && isCharted(report?.chart ?? '', cellAt(sector.size, site.x, site.y)))
        ? cargoOf(site, tunedFor(match))
        : 0,
    ),
    trailing: isTrailing(standings, seat),
    ambushes: standings.ambushes.map(({ x, y, owner, spottedBy, ...hidden }) => ({
      x,
      y,
      owner,
      spotted: spottedBy.includes(seat),
      hiddenAt: hidden.round === round - 1 ? hidden.time : -1,
    })),
    ghosts: seats.flatMap((rival, other) =>
      other !== seat && rival.report
        ? [{ seat: other, hull: openingOf(match, other).hull, route: rival.report.route }]
        : [],
    ),
  };
}

/** The setup of a seat's sortie. It follows from the rounds before, and from nothing flown in this one. */
export function sortieSetup(match: Match, { round, seat }: Turn): Setup {
  const standings = standingsAfter(match, round - 1);
  const { size } = standings.sector;
  const { hull, weapon } = openingOf(match, seat);
  const { name, human } = match.seats[seat];
  return {
    ...match.rules,
    seed: hashText(`${match.rules.seed} ${round}`),
    crew: [{ name, bot: !human, loadout: standings.seats[seat].report?.loadout ?? { hull, firstWeapon: weapon } }],
    data: {
      survival: { width: size, height: size, startSecond: (round - 1) * tunedFor(match)(sortieSeconds) },
      hotseat: brief(match, standings, seat),
    },
  };
}

const rowsOf = ({ count }: { count: number }): number[] => Array.from({ length: count }, (_, row) => row);

/** What a sortie that has ended hands back to the match. */
export function reportOf({ get, pilots, state }: Run): Report {
  const [deeds, points, cells, traps] = [state(ledger), state(route), state(chart), state(ambushes)];
  const { hiddenAt, hiddenX, hiddenY } = state(sortieState);
  const [pilot] = pilots.present;
  return {
    ledger: rowsOf(deeds).map((row) => ({
      deed: DEEDS[deeds.deed[row]],
      time: deeds.time[row],
      subject: deeds.subject[row],
    })),
    route: rowsOf(points).flatMap((row) => [points.x[row], points.y[row]]),
    end: { x: pilot.x | 0, y: pilot.y | 0 },
    loadout: get(field).loadout(pilot.slot),
    chart: packChart(cells.explored.subarray(0, cells.count)),
    known: [...state(caches).known.subarray(0, get(briefing).sector.sites.length)],
    spotted: rowsOf(traps).filter((row) => traps.spotted[row]),
    ...(hiddenAt < 0 ? {} : { hidden: { x: hiddenX, y: hiddenY, time: hiddenAt } }),
  };
}

/** Throws unless this build can fly the rest of a match. */
export function checkPlayable(plugins: readonly SimPlugin[], match: Match): void {
  createRun(plugins, match.rules);
  const round = roundsClosed(match) + 1;
  for (const seat of match.order.slice(0, match.openings.length))
    createRun(plugins, sortieSetup(match, { round, seat }));
}
