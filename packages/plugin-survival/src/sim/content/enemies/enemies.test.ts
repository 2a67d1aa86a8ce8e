import { describe, expect, test } from 'vitest';
import {
  Act,
  enemyActed,
  enemyKinds,
  Hazard,
  hazards,
  hostileShots,
  hurt,
  Mode,
  struck,
} from '../../../contract/index.ts';
import { distance, fly, RIGHT } from '../../flight.fixture.ts';

const kindsOn = ({ run, field }) =>
  [...field.enemies.kind.subarray(0, field.enemies.count)].map((kind) => run.content(enemyKinds)[kind].id);

function chases({ spawn, step, until, watch }, kind) {
  const hits = watch(hurt);
  const enemy = spawn(kind, 300, 400);
  step(60);
  expect(enemy.x / enemy.y).toBeCloseTo(0.75);
  until(() => hits.length > 0);
  expect(distance(enemy)).toBeLessThan(30);
}

const cases = {
  mote: ['flies straight at the pilot', chases],
  shard: ['flies straight at the pilot', chases],
  dart: [
    'zigzags as it closes in',
    ({ spawn, step }) => {
      const dart = spawn('dart', 600, 0);
      const sways = Array.from({ length: 120 }, () => (step(1), Math.sign(dart.y - dart.prevY)));
      expect(sways.filter((sway, at) => at > 0 && sway !== sways[at - 1]).length).toBeGreaterThanOrEqual(3);
      expect(dart.x).toBeLessThan(450);
    },
  ],
  splitter: [
    'bursts into shards',
    (flight) => {
      flight.strike(flight.spawn('splitter', 300, 0), 10_000);
      flight.step(1);
      expect(kindsOn(flight)).toEqual(['shard', 'shard', 'shard']);
    },
  ],
  comet: [
    'never turns, and is gone once it has passed',
    ({ spawn, step, until, ships }) => {
      const comet = spawn('comet', 600, 0);
      step(200, { moveY: 127 });
      expect([comet.x < -100, Math.round(comet.y)]).toEqual([true, 0]);
      until(() => !comet.alive);
      expect(ships[0].kills).toBe(0);
    },
  ],
  orbiter: [
    'goes round the pilot as it closes in',
    ({ spawn, until }) => {
      const orbiter = spawn('orbiter', 300, 0);
      until(() => orbiter.x < 0);
      expect(distance(orbiter)).toBeGreaterThan(120);
      until(() => distance(orbiter) < 30);
    },
  ],
  ram: [
    'marks a lane, waits, and charges down it even if the pilot has left',
    ({ spawn, until, rows, step, watch }) => {
      const hits = watch(hurt);
      const ram = spawn('ram', 280, 0);
      until(() => ram.mode === Mode.windingUp);
      const [lane] = rows(hazards);
      expect(until(() => ram.mode === Mode.attacking, { moveY: 127 })).toBeGreaterThanOrEqual(36);
      step(50);
      expect(distance(ram, { x: lane.x2, y: lane.y2 })).toBeLessThan(20);
      expect(hits).toEqual([]);
    },
  ],
  bomber: [
    'blows itself up after a fuse, unless it is killed first',
    ({ spawn, until, watch, strike, step, rows }) => {
      const [hits, strikes] = [watch(hurt), watch(struck)];
      const first = spawn('bomber', 200, 0);
      until(() => first.mode === Mode.windingUp);
      strike(first, 10_000);
      step(90);
      expect([strikes, rows(hazards)]).toEqual([[], []]);
      const second = spawn('bomber', 200, 0);
      until(() => !second.alive);
      expect([strikes.length, hits.length]).toEqual([1, 1]);
    },
  ],
  aegis: [
    'blunts hits from the front, and can be flanked until it has turned',
    ({ spawn, step, strike, pilots }) => {
      const aegis = spawn('aegis', 300, 0, true);
      step(1);
      strike(aegis, 20);
      expect(aegis.lost).toBe(5);
      pilots[0].x = 600;
      step(30);
      strike(aegis, 20);
      expect(aegis.lost).toBe(25);
      pilots[0].x = 1500;
      step(400);
      strike(aegis, 20);
      expect(aegis.lost).toBe(30);
    },
  ],
  blinker: [
    'marks a spot, then arrives there at once',
    ({ spawn, until, rows }) => {
      const blinker = spawn('blinker', 420, 0);
      until(() => blinker.mode === Mode.windingUp);
      const [spot] = rows(hazards);
      expect(distance(blinker, spot)).toBeGreaterThan(200);
      until(() => blinker.mode === Mode.roaming);
      expect(distance(blinker, spot)).toBeLessThan(2);
    },
  ],
  spitter: [
    'keeps its distance and shoots',
    ({ spawn, until, watch, rows }) => {
      const hits = watch(hurt);
      const spitter = spawn('spitter', 500, 0);
      until(() => rows(hostileShots).length > 0);
      until(() => hits.length > 1);
      expect(distance(spitter)).toBeGreaterThan(180);
    },
  ],
  sniper: [
    'draws a line through the pilot, and hits only one who stays on it',
    ({ spawn, until, watch, rows }) => {
      const [hits, strikes] = [watch(hurt), watch(struck)];
      spawn('sniper', 400, 0);
      until(() => strikes.length === 1);
      expect(hits).toHaveLength(1);
      until(() => rows(hazards).length > 0);
      const [{ x, y }] = rows(hazards);
      until(() => strikes.length === 2, { moveX: Math.round(-y / 4), moveY: Math.round(x / 4) });
      expect(hits).toHaveLength(1);
    },
  ],
  weaver: [
    'throws a web that slows the ships in it, and ripples for each that is flying',
    () => {
      const { spawn, until, rows, pilots, step, field } = fly({ crew: [{}, {}, {}] });
      spawn('weaver', 0, -350);
      until(() => rows(hazards).some(({ effect, age, warning }) => effect === Hazard.web && age > warning));
      const [{ x, y }] = rows(hazards);
      for (const pilot of pilots) Object.assign(pilot, { x, y });
      field.harm(pilots[1], 1000);
      step(1);
      expect(rows(hazards)[0].caught).toBe(0b101);
      step(1, RIGHT);
      const slowed = pilots[0].x - x;
      step(80, RIGHT);
      expect(pilots[0].x - pilots[0].prevX).toBeCloseTo(slowed * 2);
    },
  ],
  leech: [
    'drains health without a hit, and heals as it feeds',
    ({ spawn, step, watch, ships, strike }) => {
      const hits = watch(hurt);
      const leech = spawn('leech', 140, 0);
      strike(leech, 10);
      step(180);
      expect([ships[0].hp < 95, hits.length, leech.lost]).toEqual([true, 0, 0]);
    },
  ],
  mender: [
    'heals the enemies around it, but not itself',
    ({ spawn, until, watch, strike }) => {
      const acts = watch(enemyActed);
      const [mender, near, far] = [spawn('mender', 280, 0), spawn('dummy', 260, 30), spawn('dummy', -400, 0)];
      for (const enemy of [mender, near, far]) strike(enemy, 10);
      until(() => acts.some(({ act }) => act === Act.heal));
      expect([mender.lost, near.lost, far.lost]).toEqual([10, 0, 10]);
    },
  ],
  brood: [
    'hatches shards again and again',
    (flight) => {
      flight.spawn('brood', 400, 0);
      flight.until(() => flight.field.enemies.count > 6);
      expect(new Set(kindsOn(flight))).toEqual(new Set(['brood', 'shard']));
    },
  ],
};

describe.each(Object.entries(cases))('a %s', (id, [sentence, check]) => {
  test(sentence, () => check(fly(), id));
});

test('every enemy but the bosses has a test above, and there are at least fourteen behaviours', () => {
  const rows = fly()
    .run.content(enemyKinds)
    .filter(({ id, phases }) => !phases && !['dummy', 'glass'].includes(id));
  expect(rows.map(({ id }) => id).sort()).toEqual(Object.keys(cases).sort());
  expect(new Set(rows.map(({ behaviour }) => behaviour)).size).toBeGreaterThanOrEqual(14);
});

test('an elite is bigger, tougher and hits harder', () => {
  const { spawn, field } = fly();
  const [plain, elite] = [spawn('mote', 300, 0), spawn('mote', -300, 0, true)];
  for (const measure of [field.radiusOf, field.touchOf, (row) => field.enemies.hp[row]]) {
    expect(measure(elite.row)).toBeGreaterThan(measure(plain.row));
  }
});

test('a ram that is frozen in its wind-up starts again, so it never charges unannounced', () => {
  const { spawn, until, field, watch } = fly();
  const acts = watch(enemyActed);
  const ram = spawn('ram', 280, 0);
  until(() => ram.mode === Mode.windingUp);
  field.chill(ram.row, 2, true);
  until(() => ram.mode === Mode.attacking);
  expect(acts.map(({ act }) => act)).toEqual([Act.windUp, Act.windUp, Act.charge]);
});

test.each([
  ['easy', 1],
  ['hard', 1],
  ['normal', 2],
])('on %s with enemy speed at %d, a charge ends where its lane does', (difficulty, speed) => {
  const { spawn, until, rows } = fly({ options: { difficulty }, tunables: { 'Enemy.SPEED': speed } });
  const ram = spawn('ram', 280, 0);
  until(() => ram.mode === Mode.windingUp);
  const [lane] = rows(hazards);
  until(() => ram.mode === Mode.recovering);
  expect(distance(ram, { x: lane.x2, y: lane.y2 })).toBeLessThan(12);
});

test('a crowd does not shove a ram out of its lane', () => {
  const { spawn, until, rows } = fly({ tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  const ram = spawn('ram', 280, 0);
  until(() => ram.mode === Mode.windingUp);
  const [lane] = rows(hazards);
  for (let at = 0; at < 200; at++) spawn('dummy', lane.x - 1.5 * at, 8);
  let farthest = 0;
  until(() => ((farthest = Math.max(farthest, Math.abs(ram.y - lane.y))), ram.mode === Mode.recovering));
  expect(farthest).toBeLessThan(1);
});

test.each(['bomber', 'sniper', 'blinker', 'weaver'])('a %s that is frozen and killed lands no attack', (kind) => {
  const { spawn, until, rows, field, strike, step } = fly();
  const enemy = spawn(kind, 420, 0);
  until(() => rows(hazards).length > 0);
  field.chill(enemy.row, 1, true);
  strike(enemy, 9999);
  step(1);
  expect(rows(hazards)).toEqual([]);
});
