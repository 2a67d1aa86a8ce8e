import { PILOT_COLOURS } from '@fourship/core/view';
import { ROUTE_STEP } from '../../sim/briefing.ts';
import { reportsOf, type Match, type Report } from '../../sim/match/match.ts';
import type { Standings } from '../../sim/match/standings.ts';
import { GLYPHS } from './glyphs.ts';
import type { MapCanvas } from './map-canvas.ts';
import { pointOnRoute } from './route.ts';

/** How long a deed stays marked, in ticks of the sortie. */
const MARK_TICKS = 320;

function trace(map: MapCanvas, route: readonly number[], time: number): void {
  map.pen.beginPath();
  for (let at = 0; at < route.length && (at / 2) * ROUTE_STEP <= time; at += 2)
    map.pen.lineTo(route[at], route[at + 1]);
  const head = pointOnRoute(route, time);
  map.pen.lineTo(head.x, head.y);
}

function drawSortie(
  map: MapCanvas,
  { ambushes }: Standings,
  { route, ledger, hidden }: Report,
  seat: number,
  time: number,
): void {
  const colour = PILOT_COLOURS[seat];
  trace(map, route, time);
  map.stroke(colour, 0.16, 1.3);
  map.stroke(colour, 0.95, 0.32);
  if (hidden && hidden.time <= time) map.glyph(GLYPHS.ambush, hidden, 1.5, colour);
  for (const { deed, subject, time: then } of ledger) {
    const age = (time - then) / MARK_TICKS;
    if (deed === 'take' || age < 0 || age > 1) continue;
    const radius = map.unit * (1 + age * (deed === 'bank' ? 3 : 7));
    map.ring(
      pointOnRoute(route, then),
      radius,
      deed === 'ambushed' ? PILOT_COLOURS[ambushes[subject].owner] : colour,
      1 - age,
      deed === 'bank' ? 0.3 : 0.7,
    );
  }
  const head = pointOnRoute(route, time);
  map.glyph(GLYPHS.pilot, head, 1.7, colour, { turn: head.heading, fill: 1 });
}

/** Draws the whole sector with no fog, and every seat's route up to a game time of a round. */
export function drawRoutes(map: MapCanvas, match: Match, standings: Standings, time: number): void {
  const { sector, round, stock, ambushes } = standings;
  const reports = reportsOf(match, round);
  const past = reports.flatMap(({ ledger }) => ledger).filter((entry) => entry.time <= time);
  const happened = (deed: string, subject: number): boolean =>
    past.some((entry) => entry.deed === deed && entry.subject === subject);
  map.frame({ x: 0, y: 0 }, sector.size);
  for (let earlier = 1; earlier < round; earlier++) {
    reportsOf(match, earlier).forEach(({ route }, seat) => {
      trace(map, route, Infinity);
      map.stroke(PILOT_COLOURS[seat], 0.2, 0.2);
    });
  }
  map.landmarks(
    { ...sector, caches: sector.sites.filter((_, site) => stock[site] > 0 && !happened('take', site)) },
    0.62,
    0.85,
  );
  ambushes.forEach((ambush, index) => {
    if (!happened('ambushed', index)) map.glyph(GLYPHS.ambush, ambush, 1.5, PILOT_COLOURS[ambush.owner]);
  });
  reports.forEach((report, seat) => drawSortie(map, standings, report, seat, time));
}
