import {
  autopilotFrames,
  createRandom,
  createRun,
  createSetup,
  definePlugin,
  findViolations,
  keysOf,
  NEUTRAL_INPUT,
} from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { arena, AUTO_AIM } from '@fourship/kit/sim';
import { enemyKinds, field as fieldService, gems, waves } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { distance, fly, PLACES, PLUGINS } from './flight.fixture.ts';

test.each(PLACES)('the %s is deterministic, and declares all of its state', (sector) => {
  const data = { survival: { startSecond: 298 } };
  const tunables = { 'sectors.sectors.belt.params.hits': 1, 'Pilot.DAMAGE_TAKEN': 0 };
  const trial = {
    plugin: 'sectors',
    scenario: 'mission',
    options: { sector },
    data,
    tunables,
    crew: [{}, {}],
    ticks: 240,
  };
  expect(checkConformance(PLUGINS, trial)).toEqual([]);
});

/** Stands in for the plugin that a crew's menace counts on. */
const LINKS = definePlugin({
  id: 'links',
  revision: 1,
  systems: [{ id: 'idle', phase: 'steer', run: () => undefined }],
});

test("a game without links has less of a crew's menace, and all of a lone pilot's", () => {
  const healthOf = (plugins, crew) => {
    const request = { seed: 1, scenario: 'mission', crew, data: { survival: { startSecond: 600 } } };
    const game = createRun(plugins, createSetup(plugins, request)).get(fieldService);
    return game.enemies.hp[game.spawn('warden', 0, 900)];
  };
  const shares = [[{}], [{}, {}]].map((crew) => healthOf(PLUGINS, crew) / healthOf([...PLUGINS, LINKS], crew));
  expect(shares).toEqual([1, expect.closeTo(0.72, 2)]);
});

test('but for its menace, open space flies exactly as it does without the plugin', () => {
  const [plain, open] = [
    [[survival, LINKS], {}, {}],
    [[...PLUGINS, LINKS], { sector: 'open' }, { 'sectors.sectors.open.menace.1': 1 }],
  ].map(([plugins, options, tunables]) => {
    const run = createRun(
      plugins,
      createSetup(plugins, { seed: 3, scenario: 'mission', options, tunables, crew: [{}, {}] }),
    );
    const nextFrame = autopilotFrames(run);
    while (run.tick < 2400) run.step(nextFrame());
    return run.sliceHashes().filter(({ key }) => !key.startsWith('sectors.'));
  });
  expect(open).toEqual(plain);
});

test.each(PLACES)('a mission in the %s brings four enemies and two bosses that no other sector has', (sector) => {
  const { run, field, step } = fly(sector, { scenario: 'mission', rules: { startSecond: 299 } });
  const kinds = run.content(enemyKinds);
  const foreign = run.content(waves).filter((wave) => wave.sector !== sector);
  const own = kinds.filter(
    ({ id }) => run.content(waves).some(({ enemy }) => enemy === id) && !foreign.some(({ enemy }) => enemy === id),
  );
  expect(own.map(({ phases }) => phases ?? 0)).toEqual([0, 0, 0, 0, 3, 3]);
  step(500);
  const met = [...field.enemies.kind.subarray(0, field.enemies.count)].map((kind) => kinds[kind].id);
  expect(met).toEqual(expect.arrayContaining([own[0].id, own[4].id]));
  expect(met).not.toContain('mote');
});

test('a sector can be switched off and tuned, but open space stays', () => {
  const off = { tunables: { 'Switch.sectors.sectors.belt': 0 } };
  expect(() => fly('belt', off)).toThrow(
    'The sector "belt" is switched off for now. Choose from: open, derelict, nebula, star.',
  );
  expect(() => fly('star', { tunables: { 'Switch.sectors.sectors.open': 0 } })).toThrow(/must stay on/);
  expect(fly('star', { tunables: { 'sectors.sectors.star.params.radius': 50 } }).ground.radius).toBe(50);
  expect(keysOf(PLUGINS).map(({ key }) => key)).toContain('survival.enemies.pulsar.params.steps.2');
});

/** Whether every clear spot on a fine grid can be flown to from every other. */
function isAllOnePiece(ground) {
  const [side, { width, height }] = [20, ground];
  const [columns, rows] = [Math.floor((width - 32) / side) + 1, Math.floor((height - 32) / side) + 1];
  const clear = Array.from(
    { length: columns * rows },
    (_, cell) =>
      !ground.isSolid(
        16 + (cell % columns) * side - width / 2,
        16 + Math.floor(cell / columns) * side - height / 2,
        16,
      ),
  );
  const reached = [clear.indexOf(true, columns * (rows >> 1) + (columns >> 1))];
  for (const cell of reached) {
    for (const next of [
      cell - columns,
      cell + columns,
      cell % columns > 0 ? cell - 1 : -1,
      (cell + 1) % columns > 0 ? cell + 1 : -1,
    ]) {
      if (clear[next]) [clear[next], reached[reached.length]] = [false, next];
    }
  }
  return !clear.includes(true);
}

test('no seed, size or moment of a derelict shuts any part of it off', () => {
  for (let seed = 0; seed < 12; seed++) {
    const rules = [{}, { width: 800, height: 800 }, { width: 5200, height: 1500 }][seed % 3];
    const { run, step } = fly('derelict', {
      seed,
      rules,
      tunables: { 'sectors.sectors.derelict.params.shutSeconds': 60, 'sectors.sectors.derelict.params.openSeconds': 3 },
    });
    step(seed * 20);
    expect([seed, isAllOnePiece(run.get(arena))]).toEqual([seed, true]);
  }
});

test.each(['belt', 'derelict', 'star'])('in the %s a line stops exactly where a solid begins', (sector) => {
  const { run, step } = fly(sector);
  const [ground, random] = [run.get(arena), createRandom(1, 'lines')];
  step(100);
  const wrong = Array.from({ length: 1500 }, () =>
    [0, 0, 0, 0].map(() => random.between(-900, 900)).concat(random.pick([0, 8, 30])),
  ).filter(([x, y, x2, y2, radius]) => {
    if (ground.isSolid(x, y, radius)) return false;
    const share = ground.reach(x, y, x2, y2, radius);
    const isSolidAt = (part, margin) => ground.isSolid(x + (x2 - x) * part, y + (y2 - y) * part, radius + margin);
    const passesThrough = Array.from({ length: 100 }, (_, at) => isSolidAt((share * at) / 100, -0.01)).includes(true);
    return passesThrough || (share < 1 && !isSolidAt(share, 0.01));
  });
  expect(wrong).toEqual([]);
});

test.each(['belt', 'derelict', 'star'])(
  'in the %s a small enemy and the widest boss reach a pilot from every corner',
  (sector) => {
    for (const [seed, x, y] of [
      [1, -1, -1],
      [2, 1, -1],
      [3, 1, 1],
      [4, -1, 1],
    ]) {
      for (const kind of ['rivet', 'motherlode']) {
        const { spawn, pilot, ship, until } = fly(sector, { seed });
        ship.immuneLeft = 60_000;
        Object.assign(pilot, { x: -x * 600, y: -y * 200 });
        const enemy = spawn(kind, x * 1500, y * 1100);
        expect(until(() => distance(enemy, pilot) < 110, {}, 4200)).toBeGreaterThan(0);
      }
    }
  },
);

test.each([1, 2])('no enemy gets through a bulkhead, with enemies at %i times their speed', (speed) => {
  const { field, step, ship, ground } = fly('derelict', { tunables: { 'Enemy.SPEED': speed, 'Weapon.DRONES': 0 } });
  ship.immuneLeft = 60_000;
  const random = createRandom(1, 'press');
  for (let at = 0; at < 900; at++)
    field.spawn(
      random.pick(['rivet', 'shard', 'dart', 'welder']),
      random.between(-700, 700),
      random.between(-700, 700),
    );
  const { walls } = ground.plan;
  const crosses = ({ prevX, prevY, x, y }, wall) =>
    wall.x === wall.x2
      ? (prevX - wall.x) * (x - wall.x) < 0 && y > wall.y && y < wall.y2
      : (prevY - wall.y) * (y - wall.y) < 0 && x > wall.x && x < wall.x2;
  const { x, y, prevX, prevY } = field.enemies;
  let crossings = 0;
  for (let tick = 0; tick < 240; tick++) {
    step();
    for (let row = 0; row < field.enemies.count; row++) {
      const move = { x: x[row], y: y[row], prevX: prevX[row], prevY: prevY[row] };
      if (walls.some((wall) => crosses(move, wall))) crossings++;
    }
  }
  expect([field.enemies.count, crossings]).toEqual([900, 0]);
});

/** The far corner, and the spot that has most solid about it. */
function hidingPlaces(ground) {
  const random = createRandom(1, 'hiding');
  const cover = ({ x, y }) =>
    Array.from({ length: 16 }, (_, at) =>
      ground.reach(x, y, x + Math.cos(at * 0.393) * 120, y + Math.sin(at * 0.393) * 120),
    ).reduce((sum, share) => sum - share, 0);
  const spots = Array.from({ length: 300 }, () => {
    const spot = { x: random.between(-900, 900), y: random.between(-700, 700) };
    ground.keepClear(spot, 16);
    return spot;
  });
  return [{ x: 1584, y: 1184 }, spots.reduce((best, spot) => (cover(spot) > cover(best) ? spot : best))];
}

test.each(PLACES)(
  'in the %s a pilot who hides in a corner or behind cover, and fires, dies within two minutes',
  (sector) => {
    for (const place of [0, 1]) {
      const { run, pilot } = fly(sector, { scenario: 'mission' });
      Object.assign(pilot, hidingPlaces(run.get(arena))[place]);
      const nextFrame = autopilotFrames(run);
      while (run.outcome === 'running' && run.time < 7200)
        run.step({ ...nextFrame(), inputs: [{ ...NEUTRAL_INPUT, buttons: AUTO_AIM }] });
      expect([place, run.outcome]).toEqual([place, 'lost']);
    }
  },
);

test.each(PLACES)('a minute of bots in the %s leaves no ship or gem in a solid', (sector) => {
  const { run, rows } = fly(sector, {
    scenario: 'mission',
    seed: 5,
    crew: [{}, {}],
    tunables: { 'Pilot.DAMAGE_TAKEN': 0 },
  });
  const nextFrame = autopilotFrames(run);
  while (run.time < 3600) {
    run.step(nextFrame());
    if (run.tick % 30 !== 0) continue;
    const buried = rows(gems).filter(({ x, y, pulled }) => !pulled && run.get(arena).isSolid(x, y, 8));
    expect([...findViolations(run), ...buried]).toEqual([]);
  }
  expect(run.get(arena).sector).toBe(sector);
});
