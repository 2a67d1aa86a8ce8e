import { createRandom, joinCommand, leaveCommand } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { Drop, drops, dropTaken, gems, gemsTaken } from '../../contract/index.ts';
import { armed, fly } from '../flight.fixture.ts';

function place({ run }, kind, x, y) {
  const table = run.state(drops);
  const row = table.add();
  table.id[row] = 1_000_000 + row;
  table.kind[row] = kind;
  table.x[row] = x;
  table.y[row] = y;
}

test('a gem drifts to a pilot who is near, and one far off lies still', () => {
  const { field, step, rows, ships } = fly();
  field.dropGem(100, 0, 2);
  field.dropGem(400, 0, 3);
  step(30);
  expect([ships[0].xp, rows(gems).map(({ x }) => x)]).toEqual([2, [400]]);
});

test('a gem or a drop in reach of several goes to the first live pilot in join order', () => {
  const flight = fly({ crew: [{}, {}, {}] });
  const { send, field, pilots, step, watch } = flight;
  send(leaveCommand.create({ slot: 0 }), joinCommand.create({}));
  field.harm(pilots[1], 1000);
  const taken = [watch(gemsTaken), watch(dropTaken)];
  pilots.forEach((pilot, slot) => Object.assign(pilot, { x: slot * 5, y: 0 }));
  field.dropGem(0, 0, 1);
  place(flight, Drop.repair, 0, 0);
  step(1);
  expect(taken).toMatchObject([[{ pilot: 2 }], [{ pilot: 2 }]]);
});

test('gems merge, even past a full table, without losing XP', () => {
  const { field, step, rows } = fly();
  const random = createRandom(1, 'gems');
  for (let gem = 0; gem < 3000; gem++) field.dropGem(random.between(300, 1500), random.between(-1100, 1100), 3);
  step(20);
  expect(rows(gems).length).toBeLessThanOrEqual(240);
  expect(rows(gems).reduce((sum, { value }) => sum + value, 0)).toBe(9000);
});

test('an elite leaves a weapon, which is taken with no menu', () => {
  const { spawn, strike, step, rows, field, pilots, run } = fly({ tunables: { 'Cards.XP_GAIN': 0.1 } });
  strike(spawn('mote', 500, 0, true), 10_000);
  step(1);
  expect(rows(drops)).toMatchObject([{ kind: Drop.weapon }]);
  pilots[0].x = 500;
  step(1);
  expect([field.readout(0).weapons.reduce((sum, { level }) => sum + level, 0), run.held]).toEqual([2, false]);
});

test('a weapon drop evolves a weapon that is ready', () => {
  const flight = fly({ crew: [armed(['scattergun:5'], ['overcharger'])] });
  place(flight, Drop.weapon, 0, 0);
  flight.step(1);
  expect(flight.field.readout(0).weapons.map(({ row }) => row.id)).toEqual(['flak-cannon']);
});

test('a repair heals, a bomb clears the crowd, a magnet brings every gem and a card opens an offer', () => {
  const flight = fly();
  const { ships, spawn, field, step, run } = flight;
  ships[0].hp = 10;
  const [near, far] = [spawn('shard', 380, 0), spawn('dummy', 900, 0)];
  field.dropGem(-1200, 0, 2);
  for (const kind of [Drop.repair, Drop.bomb, Drop.magnet]) place(flight, kind, 0, 0);
  step(200);
  expect([ships[0].hp > 10, near.alive, far.lost, ships[0].xp]).toEqual([true, false, 0, 2]);
  place(flight, Drop.card, 0, 0);
  step(1);
  expect(run.held).toBe(true);
});

test('a weapon drop that its taker cannot use becomes any other, with no favourite', () => {
  const taken = Array.from({ length: 8 }, (_, seed) => {
    const flight = fly({ seed, crew: [armed(['scattergun:5'])] });
    place(flight, Drop.weapon, 0, 0);
    flight.step(1);
    return flight.field.readout(0).weapons[1].row.id;
  });
  expect(new Set(taken).size).toBeGreaterThan(3);
});

test('a bomb catches every enemy in reach, however many', () => {
  const flight = fly();
  for (let at = 0; at < 3000; at++) flight.field.spawn('glass', Math.cos(at) * (at / 8), Math.sin(at) * (at / 8));
  place(flight, Drop.bomb, 0, 0);
  flight.step(2);
  expect(flight.field.enemies.count).toBe(0);
});
