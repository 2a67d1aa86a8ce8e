import { enemyKinds, Hazard, hazards, hostileShots, Mode } from '@fourship/plugin-survival/contract';
import { describe, expect, test } from 'vitest';
import { distance, fly } from './flight.fixture.ts';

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
