import { createRun, createSetup, sight, toAxis } from '@fourship/core/sim';
import { arena, roomModesOf } from '@fourship/kit/sim';
import { blasted, gems } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { describe, expect, test } from 'vitest';
import { distance, fly, PLUGINS } from './flight.fixture.ts';
import { rockBroke } from './terrain/belt.ts';

const RIGHT = { moveX: toAxis(1) };

describe('choosing', () => {
  test('the arena is named after the sector, and an unknown one is refused in a sentence', () => {
    expect([undefined, 'belt'].map((id) => fly(id).run.get(arena).sector)).toEqual(['open', 'belt']);
    expect(() => fly('moon')).toThrow(
      'There is no sector "moon" to fly in. Choose from: open, belt, derelict, nebula, star.',
    );
  });

  test('a build without the plugin refuses a sector, and does not fly in the open', () => {
    const setup = createSetup([survival], { seed: 1, scenario: 'mission', options: { sector: 'belt' } });
    expect(() => createRun([survival], setup)).toThrow('There is no sector "belt" to fly in. Choose from: open.');
  });

  test('a room offers every sector beside the difficulty', () => {
    const [{ options }] = roomModesOf(PLUGINS);
    expect(options.map(({ id, choices }) => [id, choices.length])).toEqual([
      ['difficulty', 3],
      ['sector', 5],
    ]);
  });
});

describe('the belt', () => {
  /** The pilot just left of a rock that is well inside the arena. */
  function byRock() {
    const flight = fly('belt');
    const rock = flight.ground.rocks.findIndex(
      ({ x, y, radius }) => Math.abs(x) < 900 && Math.abs(y) < 900 && radius > 60,
    );
    const at = () => ({
      x: flight.ground.solids().left[rock],
      y: flight.ground.rocks[rock].y,
      radius: flight.ground.solids().radius[rock],
    });
    Object.assign(flight.pilot, { x: at().x - at().radius - 50, y: at().y });
    return { ...flight, at };
  }

  test('a rock drifts, stops a ship, and shoves aside a gem in its way', () => {
    const { at, step, pilot, field, rows, ground } = byRock();
    const start = at();
    const way = Math.sign(ground.rocks[0].speed);
    step(30, RIGHT);
    expect(distance(pilot, at())).toBeCloseTo(start.radius + 16, 0);
    Object.assign(pilot, { x: 1500, y: 1150 });
    field.dropGem(at().x + way * (start.radius + 20), start.y + 5, 1);
    step(150);
    expect((at().x - start.x) * way).toBeGreaterThan(40);
    expect(distance(rows(gems)[0], at())).toBeGreaterThan(start.radius + 15);
  });

  test('a rock shields what is behind it until shots crack it and burst it', () => {
    const { at, until, watch, spawn, armed, field, pilot } = byRock();
    const [whole, breaks, blasts] = [at().radius, watch(rockBroke), watch(blasted)];
    const hidden = spawn('aegis', at().x + whole + 20, at().y);
    const health = hidden.hp;
    armed.guns = true;
    const hold = () => {
      pilot.x = at().x - whole - 50;
      field.enemies.x[hidden.row] = at().x + whole + 20;
      field.enemies.y[hidden.row] = at().y;
    };
    until(() => (hold(), breaks.length === 1), { aimX: toAxis(1) });
    expect([hidden.hp, at().radius]).toEqual([health, whole * 0.7]);
    until(() => (hold(), breaks.length === 2), { aimX: toAxis(1) });
    expect([at().radius, blasts.length, hidden.hp < health]).toEqual([0, 1, true]);
  });

  test('a boss smashes the rock between it and the pilot', () => {
    const { at, spawn, until, watch } = byRock();
    const breaks = watch(rockBroke);
    spawn('warden', at().x + at().radius + 70, at().y);
    until(() => at().radius === 0, {}, 200);
    expect(breaks[0].gone).toBe(1);
  });
});

describe('the derelict', () => {
  test('a door shuts and opens again, and while it is shut the horde goes round', () => {
    const { ground, run, until, pilot, spawn, ship } = fly('derelict');
    const gap = ground.plan.gaps.findIndex(({ door, whole, x, x2 }) => door !== undefined && !whole && x === x2);
    const { x, y, y2 } = ground.plan.gaps[gap];
    const middle = (y + y2) / 2;
    const isClear = () => run.get(arena).reach(x - 60, middle, x + 60, middle) === 1;
    until(isClear);
    until(() => ground.closure(gap) === 1);
    expect(isClear()).toBe(false);
    Object.assign(pilot, { x: x - 60, y: middle });
    const chaser = spawn('shard', x + 60, middle);
    until(() => distance(chaser, pilot) > 350, {}, 320);
    until(isClear);
    const health = ship.hp;
    until(() => ship.hp < health);
  });
});

describe('the nebula', () => {
  test('a current carries a ship, an enemy and a gem round its ring, and prediction agrees', () => {
    const { ground, pilot, step, field, rows, run, spawn } = fly('nebula');
    const [ring, other] = [ground.currents[5], ground.currents[2]];
    Object.assign(pilot, { x: ring.x + ring.radius, y: ring.y });
    field.dropGem(other.x + other.radius, other.y, 1);
    const frozen = spawn('mote', other.x + other.radius, other.y);
    field.chill(frozen.row, 2, true);
    const predicted = run.predict(new Array(60).fill({ inputs: [], commands: [] }), ({ pilots }) => ({
      ...pilots.slots[0],
    }));
    step(60);
    expect([predicted.x, predicted.y]).toEqual([pilot.x, pilot.y]);
    for (const [body, { x, y, radius, way }] of [
      [pilot, ring],
      [rows(gems)[0], other],
      [frozen, other],
    ]) {
      expect(distance(body, { x, y })).toBeCloseTo(radius, -0.6);
      expect((body.y - y) * way).toBeGreaterThan(80);
    }
  });

  test('a storm hides an enemy from eyes and weapons until a pilot is close', () => {
    const { ground, pilot, run, field, spawn, step } = fly('nebula');
    const storm = ground.storms()[4];
    Object.assign(pilot, { x: storm.x - 300, y: storm.y });
    const lurker = spawn('mote', storm.x, storm.y);
    step();
    const found = () => [run.get(sight).sees(lurker.x, lurker.y), field.nearest(pilot.x, pilot.y, 600)];
    expect(found()).toEqual([false, -1]);
    pilot.x = storm.x - 120;
    expect(found()).toEqual([true, lurker.row]);
  });
});

describe('the star', () => {
  test('it bends a shot towards itself, at the same speed, and drags a ship', () => {
    const { ground: star, pilot, step, field, armed } = fly('star');
    Object.assign(pilot, { x: star.x - 200, y: star.y - 250 });
    const before = distance(pilot, star);
    armed.guns = true;
    step(1, { aimX: toAxis(1) });
    const { vx, vy } = field.shots;
    const [speed, sideways] = [Math.hypot(vx[0], vy[0]), vy[0]];
    step(20);
    expect(vy[0] - sideways).toBeGreaterThan(120);
    expect(Math.hypot(vx[0], vy[0])).toBeCloseTo(speed, 1);
    expect(before - distance(pilot, star)).toBeGreaterThan(10);
  });

  test('its edge closes in, burns a ship beyond it, and sweeps gems inside', () => {
    const [early, late] = [0, 840].map((startSecond) => {
      const { ground: star, pilot, ship, step, field, rows } = fly('star', { rules: { startSecond } });
      Object.assign(pilot, { x: star.x, y: star.y - 900 });
      field.dropGem(star.x, star.y + 900, 1);
      ship.immuneLeft = 0;
      const health = ship.hp;
      expect(field.arena.isHarmful(pilot.x, pilot.y, 16)).toBe(startSecond > 0);
      step(90);
      return { burnt: health - ship.hp, gem: distance(rows(gems)[0], star) };
    });
    expect([early.burnt, Math.round(early.gem / 10)]).toEqual([0, 90]);
    expect(late.burnt).toBeGreaterThan(12);
    expect(late.gem).toBeLessThan(700);
  });
});

test("a sector's menace for the crew's size grows on a mission's enemies for ten minutes, and spares practice", () => {
  const gain = (sector, scenario, startSecond) => {
    const [plain, menaced] = [1, 3].map((menace) => {
      const tunables = { [`sectors.sectors.${sector ?? 'open'}.menace.1`]: menace };
      return fly(sector, { scenario, crew: [{}, {}], rules: { startSecond }, tunables }).spawn('warden', 0, 900).hp;
    });
    return Math.round(menaced / plain);
  };
  expect([0, 300, 600, 900].map((second) => gain('star', 'mission', second))).toEqual([1, 2, 3, 3]);
  expect([gain(undefined, 'mission', 600), gain('star', 'practice', 600)]).toEqual([3, 1]);
});
