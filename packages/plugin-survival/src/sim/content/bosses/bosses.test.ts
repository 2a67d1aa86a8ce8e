import { expect, test } from 'vitest';
import {
  bosses,
  bossPhased,
  Drop,
  drops,
  enemyKinds,
  Hazard,
  hazards,
  hostileShots,
  Mode,
} from '../../../contract/index.ts';
import { fly } from '../../flight.fixture.ts';

/** Everything that an enemy does in twelve seconds, once it has lost this share of its health. */
function observe(kind, wounded = 0) {
  const { spawn, strike, step, rows, field } = fly({ tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  const enemy = spawn(kind, 300, 0);
  strike(enemy, enemy.hp * wounded);
  const [shots, threats, modes] = [new Set(), new Map(), new Set()];
  for (let tick = 0; tick < 720; tick += 6) {
    step(6);
    for (const { id } of rows(hostileShots)) shots.add(id);
    for (const hazard of rows(hazards)) threats.set(hazard.id, hazard);
    modes.add(enemy.mode);
  }
  const all = [...threats.values()];
  return {
    shots: shots.size,
    threats: all,
    effects: new Set(all.map(({ effect }) => effect)),
    modes,
    others: field.enemies.count - 1,
  };
}

test.each(['warden', 'widow', 'eclipse'])('the %s goes through three phases, and leaves a hoard', (kind) => {
  const { spawn, strike, step, rows, watch } = fly();
  const phases = watch(bossPhased);
  const boss = spawn(kind, 500, 0);
  const blow = Math.ceil(boss.hp * 0.34);
  for (const phase of [1, 2]) {
    strike(boss, blow);
    step(1);
    expect(rows(bosses)).toMatchObject([{ phase, hp: boss.hp, x: boss.x }]);
  }
  strike(boss, blow);
  step(1);
  expect([phases.map(({ phase }) => phase), rows(bosses)]).toEqual([[1, 2], []]);
  expect(rows(drops).map((drop) => drop.kind)).toContain(Drop.card);
});

test('the warden fires rings and charges, then calls escorts, and fires more in each phase', () => {
  const [first, second, third] = [0, 0.4, 0.7].map((wounded) => observe('warden', wounded));
  expect(first.modes).toContain(Mode.attacking);
  expect([first.others, second.others > 0]).toEqual([0, true]);
  expect([first.shots > 0, second.shots > first.shots, third.shots > second.shots]).toEqual([true, true, true]);
});

test('the widow spins webs and hatches young, then adds acid, then blows', () => {
  const [first, second, third] = [0, 0.4, 0.7].map((wounded) => observe('widow', wounded));
  expect([first.effects, first.others > 0]).toEqual([new Set([Hazard.web]), true]);
  expect(second.effects).toEqual(new Set([Hazard.web, Hazard.acid]));
  expect(third.effects).toEqual(new Set([Hazard.web, Hazard.acid, Hazard.strike]));
});

test('the eclipse pours out shots and lasers, then doubles its lasers, then drops meteors', () => {
  const phases = [0, 0.4, 0.7].map((wounded) => observe('eclipse', wounded));
  const lasers = phases.map(({ threats }) => threats.filter(({ x, x2, y, y2 }) => x !== x2 || y !== y2).length);
  expect([phases[0].shots > 50, lasers[0] > 0, lasers[1] > lasers[0] * 2]).toEqual([true, true, true]);
  expect(phases.map(({ threats }, phase) => threats.length > lasers[phase])).toEqual([false, false, true]);
});

test('every hazard of every enemy is telegraphed for at least 0.6 s', () => {
  const threats = fly()
    .run.content(enemyKinds)
    .flatMap(({ id }) => observe(id, 0.7).threats);
  expect(threats.length).toBeGreaterThan(30);
  expect(Math.min(...threats.map(({ warning }) => warning))).toBeGreaterThanOrEqual(36);
});

test('a boss is never frozen or shoved', () => {
  const { spawn, field, step } = fly();
  const boss = spawn('warden', 400, 0);
  field.chill(boss.row, 2, true);
  field.push(boss.row, 0, 0, 100);
  step(10);
  expect(boss.x).toBeLessThan(400);
});
