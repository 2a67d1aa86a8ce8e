import { createRandom, definePlugin, summarise } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import {
  enemies,
  enemyBehaviours,
  enemyKinds,
  FROZEN_ABOVE,
  MAX_ENEMIES,
  reacted,
  reactions,
} from '../../contract/index.ts';
import { armed, distance, fly } from '../flight.fixture.ts';
import { headingOf } from '../headings.ts';

const sorted = ({ rows, count }) => [...rows.subarray(0, count)].sort((a, b) => a - b);

test('queries agree with a search of every enemy, large ones and the edges too', () => {
  const { field, rows } = fly();
  const random = createRandom(1, 'queries');
  const place = () => Math.round(random.between(-1300, 1300));
  for (let count = 0; count < 400; count++)
    field.spawn(random.pick(['mote', 'shard', 'brood']), place(), place(), count % 9 === 0);
  field.spawn('eclipse', 0, 300);
  const horde = rows(enemies);
  for (let query = 0; query < 200; query++) {
    const at = { x: place() * 2, y: place() };
    const radius = random.below(400);
    const touching = (reach) => horde.flatMap((enemy, row) => (reach(enemy) < radius + field.radiusOf(row) ? row : []));
    expect(sorted(field.within(at.x, at.y, radius))).toEqual(touching((enemy) => distance(enemy, at)));
    const fromLine = ({ x, y }) => Math.hypot(x - Math.max(at.x, Math.min(at.x + 300, x)), y - at.y);
    expect(sorted(field.along(at.x, at.y, at.x + 300, at.y, radius))).toEqual(touching(fromLine));
    const least = Math.min(...horde.map((enemy) => distance(enemy, at)));
    const found = field.nearest(at.x, at.y, radius);
    expect(found < 0 ? undefined : distance(horde[found], at)).toBe(least <= radius ? least : undefined);
  }
});

test('enemies dropped on one spot spread out', () => {
  const { spawn, step } = fly();
  const pile = Array.from({ length: 12 }, () => spawn('dummy', 300, 0));
  step(180);
  const gaps = pile.flatMap((one, at) => pile.slice(at + 1).map((other) => distance(one, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(17);
});

test('an enemy makes for the nearest pilot from where it is, even if another has just moved it', () => {
  const kind = { description: '', hp: 1e6, radius: 10, damage: 0, xp: 0 };
  const throwers = definePlugin({
    id: 'throwers',
    revision: 1,
    requires: ['survival'],
    provides: [
      enemyBehaviours.fill({ id: 'throw', steer: ({ enemies }, { row }) => void (enemies.x[row + 1] *= -1) }),
      enemyKinds.fill(
        { ...kind, id: 'thrower', name: 'Thrower', behaviour: 'throw', speed: 0 },
        { ...kind, id: 'walker', name: 'Walker', behaviour: 'chase', speed: 60 },
      ),
    ],
  });
  const { spawn, step, pilots } = fly({ crew: [{}, {}, {}, {}], plugins: [throwers] });
  [-600, -200, 200, 600].forEach((x, slot) => Object.assign(pilots[slot], { x, y: 0 }));
  const places = [-650, -550, -250, -150, 150, 250, 550, 650];
  const walkers = places.map((x) => spawn('walker', x, 0));
  spawn('thrower', 0, 900);
  const thrown = spawn('walker', 100, 0);
  step();
  expect(walkers.map(({ x }, at) => Math.sign(x - places[at]))).toEqual([1, -1, 1, -1, 1, -1, 1, -1]);
  expect(thrown.x).toBeLessThan(-100);
});

test('a full field refuses more enemies, and goes on', () => {
  const { field, step, run } = fly({ tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  for (let count = 0; count < MAX_ENEMIES; count++) field.spawn('mote', count % 100, 0);
  expect(field.spawn('mote', 0, 0)).toBe(-1);
  step(2);
  expect([field.enemies.count, run.findNonFinite()]).toEqual([MAX_ENEMIES, []]);
});

test('a heading is within one step of the true angle', () => {
  for (let step = 0; step < 256; step++) {
    const angle = (step * 2 * Math.PI) / 256;
    const error =
      (headingOf(Math.round(Math.cos(angle) * 1000), Math.round(Math.sin(angle) * 1000)) - step + 257) % 256;
    expect(error).toBeLessThanOrEqual(2);
  }
});

const PLACES = { fire: 1, frost: 2, shock: 3, void: 4 };
const chemist = armed(['beam', 'nova', 'arc', 'mortar']);

/** Hits an enemy that is out of every weapon's range with one element, and then another. */
function mix(first, second, secondSlot = 0) {
  const flight = fly({ crew: [chemist, chemist] });
  const [enemy, neighbour] = [flight.spawn('dummy', 1200, 0), flight.spawn('dummy', 1230, 0)];
  flight.strike(enemy, 1, 0, PLACES[first]);
  flight.strike(enemy, 1, secondSlot, PLACES[second]);
  const log = flight.run.events(reacted);
  const row = log.count > 0 ? flight.run.content(reactions)[log.at(0).reaction] : undefined;
  return { ...flight, enemy, neighbour, row };
}

test('each pair of elements has its own reaction, in either order, and one element alone has none', () => {
  const names = new Set();
  for (const first of Object.keys(PLACES)) {
    for (const second of Object.keys(PLACES)) {
      const { row, enemy, neighbour } = mix(first, second);
      expect(row?.elements.toSorted()).toEqual(first === second ? undefined : [first, second].sort());
      expect([enemy.lost > 2, neighbour.lost > 0]).toEqual([row !== undefined, row?.radius > 0]);
      if (row) names.add(row.id);
    }
  }
  expect(names.size).toBe(6);
});

test('a lockdown freezes, an overload throws apart and an implosion pulls together', () => {
  expect(mix('frost', 'shock').neighbour.chill).toBeGreaterThan(FROZEN_ABOVE);
  expect(mix('fire', 'shock').neighbour.x).toBeGreaterThan(1230);
  expect(mix('frost', 'void').neighbour.x).toBeLessThan(1230);
});

test('a reaction pays double when the elements come from two pilots', () => {
  expect(mix('fire', 'frost', 1).enemy.lost - 2).toBe((mix('fire', 'frost').enemy.lost - 2) * 2);
});

test('an element wears off, and an enemy that has just reacted takes no new one', () => {
  const { enemy, strike, step } = mix('fire', 'frost');
  const { lost } = enemy;
  strike(enemy, 1, 0, PLACES.fire);
  strike(enemy, 1, 0, PLACES.frost);
  step(60);
  strike(enemy, 1, 0, PLACES.fire);
  step(200);
  strike(enemy, 1, 0, PLACES.frost);
  expect(enemy.lost).toBe(lost + 4);
});

test('the summary gives each pilot their kills and their damage by weapon, without overkill', () => {
  const { spawn, strike, step, run } = fly({ crew: [{}, chemist] });
  strike(spawn('mote', 1200, 0), 500, 1, PLACES.shock);
  step(1);
  const [first, second] = summarise(run).pilots;
  expect([first.kills, second.kills]).toEqual([0, 1]);
  expect(second.weapons.filter(({ damage }) => damage > 0)).toMatchObject([
    { id: 'arc', damage: expect.toSatisfy((damage) => damage < 50) },
  ]);
});

test('a blast with more in reach than it can catch favours no side, and misses no boss', () => {
  const { field } = fly();
  const random = createRandom(1, 'crowd');
  for (let count = 0; count < 4000; count++) field.spawn('dummy', random.between(-400, 400), random.between(-400, 400));
  const boss = field.spawn('eclipse', 0, 200);
  const found = sorted(field.within(0, 0, 300));
  expect([new Set(found).size, found.includes(boss)]).toEqual([256, true]);
  for (const axis of [field.enemies.x, field.enemies.y]) {
    expect(Math.abs(found.filter((row) => axis[row] < 0).length - 128)).toBeLessThan(26);
  }
});
