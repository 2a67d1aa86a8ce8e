import { createRun, createSetup, sight, toAxis } from '@fourship/core/sim';
import { arena, roomModesOf } from '@fourship/kit/sim';
import {
  Act,
  blasted,
  enemyActed,
  enemyKinds,
  gems,
  Hazard,
  hazards,
  hostileShots,
  Mode,
  struck,
} from '@fourship/plugin-survival/contract';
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

describe('enemies', () => {
  /** One of a kind, this far to the right of a pilot in the open. */
  function meet(kind, x, y = 0) {
    const flight = fly();
    return { ...flight, enemy: flight.spawn(kind, x, y) };
  }

  const stepsOf = ({ enemy, step }, ticks) =>
    Array.from({ length: ticks }, () => (step(), { x: enemy.x - enemy.prevX, y: enemy.y - enemy.prevY }));

  test('grit comes in hops', () => {
    const paces = stepsOf(meet('grit', 600), 60).map((move) => distance(move));
    expect(Math.max(...paces) / Math.min(...paces)).toBeGreaterThan(5);
  });

  test('a pillbug shrugs off hits while it rolls, and not once it stops', () => {
    const { enemy, strike, until } = meet('pillbug', 900);
    const lossTo = (hit, before = enemy.hp) => (strike(enemy, hit), before - enemy.hp);
    expect(lossTo(8)).toBe(2);
    until(() => enemy.mode === Mode.recovering);
    expect(lossTo(8)).toBe(8);
  });

  test('a slinger lobs a stone at a pilot behind a wall', () => {
    const { ground, pilot, spawn, until, rows, field } = fly('derelict');
    const wall = ground.plan.walls.find(({ y, y2 }) => y2 - y > 150);
    Object.assign(pilot, { x: wall.x - 60, y: wall.y + 75 });
    const slinger = spawn('slinger', wall.x + 60, pilot.y);
    until(
      () => (
        (field.enemies.x[slinger.row] = wall.x + 60),
        (field.enemies.y[slinger.row] = pilot.y),
        rows(hazards).length > 0
      ),
      {},
      300,
    );
    expect(distance(rows(hazards)[0], pilot)).toBeLessThan(1);
  });

  test('a geode bursts into splinters that fly every way', () => {
    const { enemy, strike, step, rows } = meet('geode', 400);
    strike(enemy, 999);
    step();
    const shots = rows(hostileShots);
    expect(shots).toHaveLength(5);
    expect(shots.reduce((sum, { vx }) => sum + vx, 0)).toBeCloseTo(0, 2);
  });

  test('a rivet closes in along one axis at a time', () => {
    const moves = stepsOf(meet('rivet', 500, 400), 112).map(({ x, y }) =>
      [x, y].map((part) => Math.round(part / 1.5) + 0).join(),
    );
    expect(new Set(moves)).toEqual(new Set(['-1,0', '0,-1']));
  });

  test('a sentry digs in and fires bursts of three', () => {
    const { enemy, step, watch } = meet('sentry', 370);
    const acts = watch(enemyActed);
    step(200);
    expect([Math.round(enemy.x), acts.length]).toEqual([370, 3]);
  });

  test('a welder circles, and leaves slag where it has been', () => {
    const { step, rows } = meet('welder', 250);
    step(150);
    expect(rows(hazards).filter(({ effect, y }) => effect === Hazard.acid && Math.abs(y) > 10).length).toBeGreaterThan(
      2,
    );
  });

  test('a breacher marks a spot and comes through the wall', () => {
    const { ground, pilot, spawn, until, watch } = fly('derelict');
    const wall = ground.plan.walls.find(({ y, y2 }) => y2 - y > 240);
    Object.assign(pilot, { x: wall.x - 150, y: wall.y + 120 });
    const [breacher, acts, blows] = [spawn('breacher', wall.x + 50, pilot.y), watch(enemyActed), watch(struck)];
    until(() => acts.some(({ act }) => act === Act.blink), {}, 120);
    expect(breacher.x).toBeLessThan(wall.x);
    until(() => blows.length > 0, {}, 3);
    expect(distance(blows[0], breacher)).toBeLessThan(8);
  });

  test('krill sway the same way at the same time, whenever each came', () => {
    const flight = meet('krill', 900);
    flight.step(37);
    const late = flight.spawn('krill', 1400, 0);
    const sways = [0, 100].map(
      (wait) => (flight.step(wait + 50), [flight.enemy, late].map(({ y, prevY }) => Math.sign(y - prevY))),
    );
    expect(sways).toEqual([
      [1, 1],
      [-1, -1],
    ]);
  });

  test('a medusa stings all round itself, and lives', () => {
    const { enemy, until, watch, step } = meet('medusa', 260);
    const blows = watch(struck);
    until(() => blows.length > 0);
    expect([distance(blows[0], enemy) < 3, blows[0].radius]).toEqual([true, 120]);
    step(5);
    expect(enemy.hp).toBeGreaterThan(0);
  });

  test('an angler lies still until a pilot comes near, then lunges', () => {
    const { enemy, step, until } = meet('angler', 370);
    step(200);
    expect(enemy.x).toBeGreaterThan(360);
    expect(until(() => enemy.mode === Mode.attacking, RIGHT)).toBeLessThan(80);
  });

  test('an eel walks its bolts up to the pilot and past', () => {
    const { until, watch, pilot } = meet('eel', 320);
    const blows = watch(struck);
    until(() => blows.length === 4);
    expect(blows.map((blow) => Math.round(distance(blow, pilot) / 105))).toEqual([2, 1, 0, 1]);
  });

  test('a cinder speeds up as it nears', () => {
    const [far, near] = [500, 60].map((x) => distance(stepsOf(meet('cinder', x), 1)[0]));
    expect(near / far).toBeGreaterThan(1.5);
  });

  test('a prism fires three ways, and one hits the pilot', () => {
    const { until, watch, ship } = meet('prism', 300);
    const [blows, health] = [watch(struck), ship.hp];
    until(() => blows.length > 0);
    expect([new Set(blows.map(({ x2 }) => x2)).size, ship.hp < health]).toEqual([3, true]);
  });

  test('a graviton hauls a ship towards it', () => {
    const { step, pilot } = meet('graviton', 250);
    step(240);
    expect(distance(pilot)).toBeGreaterThan(60);
  });

  test('a dwarf goes nova over a second after it dies', () => {
    const { enemy, strike, until, ship } = meet('dwarf', 80);
    const health = ship.hp;
    ship.immuneLeft = 0;
    strike(enemy, 999);
    expect(until(() => ship.hp < health)).toBeGreaterThan(70);
  });
});

describe('bosses', () => {
  /** A boss in a phase, against a pilot who keeps still and is never hurt. */
  function fight(kind, phase = 0) {
    const flight = fly();
    flight.ship.immuneLeft = 60_000;
    const boss = flight.spawn(kind, 450, 0);
    flight.strike(boss, boss.hp * (phase / 3 + 0.05));
    const kinds = flight.run.content(enemyKinds);
    const young = () =>
      [...flight.field.enemies.kind.subarray(1, flight.field.enemies.count)].map((at) => kinds[at].id);
    const next = (slice) => (flight.until(() => flight.rows(slice).length > 0), flight.rows(slice));
    return { ...flight, boss, young, next };
  }

  test('the Crusher sprays gravel, charges, and quakes where it stops', () => {
    const { next, until, boss, rows, young, step } = fight('crusher', 1);
    expect(next(hostileShots).filter(({ vx }) => vx < 0)).toHaveLength(7);
    until(() => boss.mode === Mode.recovering);
    step();
    expect([boss.x < -200, rows(hazards).map((quake) => [Math.round(distance(quake, boss)), quake.radius])]).toEqual([
      true,
      [[0, 190]],
    ]);
    expect(young()).toEqual(['pillbug', 'pillbug', 'pillbug']);
  });

  test('the Motherlode brings down ranks of rock with one file spared', () => {
    const falls = fight('motherlode', 2).next(hazards);
    expect([
      falls.length,
      new Set(falls.map(({ y }) => Math.round(y))).size,
      new Set(falls.map(({ warning }) => warning)).size,
    ]).toEqual([24, 6, 4]);
  });

  test('the Overseer fires a cross, then another between its arms', () => {
    const lasers = fight('overseer').next(hazards);
    const isLevel = ({ x, y, x2, y2 }) => Math.min(Math.abs(x2 - x), Math.abs(y2 - y)) < 1;
    expect(lasers.map((laser) => [isLevel(laser), laser.warning])).toEqual(
      new Array(4)
        .fill([
          [true, 57],
          [false, 99],
        ])
        .flat(),
    );
  });

  test('the Dreadnought fires walls of shots abreast, then a lattice over the pilot', () => {
    const { next } = fight('dreadnought');
    const wall = next(hostileShots).filter(({ vx }) => vx < 0);
    expect([wall.length, new Set(wall.map(({ vy }) => vy)).size, new Set(wall.map(({ y }) => y)).size]).toEqual([
      5, 1, 5,
    ]);
    const lattice = next(hazards);
    expect([lattice.filter(({ x, x2 }) => x === x2).length, lattice.filter(({ y, y2 }) => y === y2).length]).toEqual([
      4, 4,
    ]);
  });

  test('the Leviathan dives, and its wake spreads to both sides', () => {
    const { until, boss, rows } = fight('leviathan');
    until(() => boss.mode === Mode.recovering);
    const angle = (boss.heading * Math.PI) / 128;
    const asides = rows(hostileShots).map(({ vx, vy }) =>
      Math.round((vy * Math.cos(angle) - vx * Math.sin(angle)) / 120),
    );
    expect([-1, 1].map((side) => asides.filter((aside) => aside === side).length)).toEqual([7, 7]);
  });

  test('the Typhoon winds lightning inwards to the pilot', () => {
    const bolts = fight('typhoon')
      .next(hazards)
      .sort((a, b) => a.warning - b.warning);
    expect(bolts.map((bolt) => Math.round(distance(bolt) / 30))).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  });

  test('the Pulsar sweeps two opposite beams through the pilot', () => {
    const beams = fight('pulsar').next(hazards);
    const facing = beams.filter(({ x, x2 }) => x2 < x).sort((a, b) => a.warning - b.warning);
    expect([beams.length, facing.map(({ y2 }) => Math.round((y2 * Math.sign(facing[4].y2)) / 180) + 0)]).toEqual([
      10,
      [-2, -1, 0, 1, 2],
    ]);
  });

  test('the Phoenix closes its wings, then draws the pilot in and flares', () => {
    const { next, until, boss, pilot, step, rows } = fight('phoenix', 1);
    expect(next(hostileShots).filter(({ vy }) => Math.abs(vy) > 40)).toHaveLength(14);
    until(() => boss.mode === Mode.windingUp);
    expect(rows(hazards).map(({ effect }) => effect)).toEqual([Hazard.strike, ...new Array(5).fill(Hazard.acid)]);
    const start = { ...pilot };
    step(30);
    expect(distance(pilot, start)).toBeGreaterThan(30);
  });
});
