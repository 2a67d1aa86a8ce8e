import { createRun, createSetup, defineContent, definePlugin, EMPTY_FRAME } from '@fourship/core/sim';
import { enemyKinds, field } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { distance } from './geometry.ts';
import { plugins } from './match/match.fixture.ts';
import { createMatch } from './match/match.ts';
import { openingChoices } from './match/opening.ts';
import { readSeats } from './match/seats.ts';
import { standingsAfter } from './match/standings.ts';

// By key, as another plugin reaches them.
const balance = defineContent('hotseat.balance', z.any());
const patrols = defineContent('hotseat.patrols', z.any());

const withMod = (...provides) => [
  ...plugins,
  definePlugin({ id: 'mod', revision: 1, requires: ['hotseat'], provides }),
];
const setting = (params) => balance.patch('match', { params });

/** The enemies of a sortie's first tick, for a pilot who begins at a wreck. */
function guardsIn(round, ...edits) {
  const build = withMod(...edits);
  const start = { x: 0, y: 0 };
  const sector = { size: 3000, beacons: [{ x: 900, y: 0 }], wrecks: [start], sites: [] };
  const run = createRun(
    build,
    createSetup(build, { seed: 1, scenario: 'sortie', data: { hotseat: { round, sector, start } } }),
  );
  run.step(EMPTY_FRAME);
  const { count, kind, elite, x, y } = run.get(field).enemies;
  return Array.from({ length: count }, (_, row) => ({
    id: run.setup.content[enemyKinds.key][kind[row]].id,
    elite: elite[row],
    gap: Math.hypot(x[row], y[row]),
  }));
}

const kindsIn = (round, ...edits) => [...new Set(guardsIn(round, ...edits).map(({ id }) => id))];

test('rows give a round its own enemies, and leave the other rounds alone', () => {
  const darts = patrols.fill({ id: 'darts', enemy: 'dart', weight: 1, rounds: [2] });
  expect(kindsIn(2, darts)).toEqual(['dart']);
  expect(guardsIn(3, darts)).toEqual(guardsIn(3));
});

test('a patrol of an unknown enemy is refused in the first round, whichever it is for', () => {
  expect(() => guardsIn(1, patrols.fill({ id: 'late', enemy: 'yeti', weight: 1, rounds: [4] }))).toThrow(
    'There is no enemy "yeti" in this run, but the patrol "late" names it.',
  );
});

test('a patch sets how fast the rounds go through a mission', () => {
  expect(kindsIn(5).length).toBeGreaterThan(1);
  expect(kindsIn(5, setting({ missionSecondsPerRound: 0 }))).toEqual(['mote']);
});

test("a patch changes a wreck's guards", () => {
  const guards = guardsIn(1, setting({ guardRing: 50, guardsPerRound: 3, firstEliteRound: 1 }));
  expect(guards.map(({ elite }) => elite)).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0]);
  for (const { gap } of guards) expect(gap).toBeCloseTo(150, -1);
});

test('a patch shapes the sector and the opening', () => {
  const build = withMod(setting({ cachesPerWreck: 5, wreckRadius: 40, zoneOffset: 0, weaponsOffered: 2 }));
  const match = createMatch(build, { seed: 1, seats: readSeats('Ada,Bo', 1) });
  const { wrecks, sites, beacons } = standingsAfter(match, 0).sector;
  expect(sites.filter(({ rich }) => rich)).toHaveLength(5 * wrecks.length);
  expect(distance(sites[0], wrecks[0])).toBeCloseTo(40, -0.5);
  const { weapons, zones } = openingChoices(match, 0);
  expect(weapons).toHaveLength(2);
  for (const { x, y } of zones) expect(beacons).toContainEqual({ x, y });
});
