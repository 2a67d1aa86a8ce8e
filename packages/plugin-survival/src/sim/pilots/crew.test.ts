import { joinCommand, leaveCommand, parkCommand } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import {
  banishCommand,
  BONUS_CAPS,
  Button,
  downed,
  hurt,
  pickCommand,
  revived,
  shots,
  summonCommand,
} from '../../contract/index.ts';
import { armed, fly, LEFT, RIGHT } from '../flight.fixture.ts';

const HOLD = { buttons: Button.interact };

function withP2Down() {
  const flight = fly({ crew: [{}, {}] });
  flight.field.harm(flight.pilots[1], 1000);
  return flight;
}

test('P2, P3 and P4 drop in around P1, wherever P1 is, and a fifth is refused', () => {
  const { step, send, pilots } = fly();
  step(30, RIGHT);
  const refused = send(...new Array(4).fill(joinCommand.create({})));
  const offsets = pilots.slice(1).map(({ x, y }) => [Math.round(x - pilots[0].x), y - pilots[0].y]);
  expect(offsets).toEqual([
    [70, 0],
    [-70, 0],
    [0, 70],
  ]);
  expect(refused).toEqual([expect.stringContaining('full')]);
});

test("with P1's slot empty, a joiner lands beside somebody who is flying", () => {
  const { step, send, pilots } = fly({ crew: [{ slot: 1 }] });
  step(120, {}, RIGHT);
  send(joinCommand.create({ slot: 3 }));
  expect([pilots[3].x, pilots[3].y]).toEqual([pilots[1].x, 70]);
});

test('a late joiner catches up in level, with a card for each', () => {
  const { step, send, ships, field, run } = fly({
    crew: [{ loadout: { build: { level: 9, weapons: [], passives: [] } } }],
  });
  step(1);
  send(joinCommand.create({}));
  while (run.held) send(pickCommand.create({ card: 0 }, 1));
  const { weapons, passives } = field.readout(1);
  expect(ships[1].level).toBe(9);
  expect([...weapons, ...passives].reduce((sum, { level }) => sum + level, 0)).toBe(9);
});

test("a pilot who leaves takes their shots along, and the slot's next pilot starts afresh", () => {
  const { step, send, rows, field } = fly({ crew: [{}, armed(['blades'])] });
  step(5);
  expect(rows(shots).length).toBeGreaterThan(0);
  send(leaveCommand.create({ slot: 1 }), joinCommand.create({}));
  expect(rows(shots)).toEqual([]);
  expect(field.readout(1).weapons.map(({ row }) => row.id)).toEqual(['scattergun']);
});

test('each pilot has their own health, and a hit gives a moment of grace', () => {
  const { step, spawn, ships, watch } = fly({ crew: [{}, {}] });
  const hits = watch(hurt);
  spawn('mote', 85, 0);
  step(45);
  expect(hits.map(({ pilot, time }) => [pilot, time])).toEqual([
    [1, 1],
    [1, 31],
  ]);
  expect([ships[0].hp, ships[1].hp]).toEqual([100, 100 - hits[0].damage * 2]);
});

test('a downed pilot neither moves nor fires', () => {
  const { step, pilots, rows } = withP2Down();
  step(30, {}, { ...RIGHT, aimX: 127, buttons: Button.warp });
  expect([pilots[1].down, pilots[1].x, rows(shots).length]).toEqual([true, 70, 0]);
});

test('holding the button nearby for 3 s revives a teammate, who is then immune for 2 s', () => {
  const { until, pilots, watch, field } = withP2Down();
  const revivals = watch(revived);
  expect(until(() => !pilots[1].down, HOLD)).toBe(180);
  expect(revivals).toMatchObject([{ pilot: 1, by: 0 }]);
  expect(until(() => !field.readout(1).immune)).toBe(120);
});

test.each([
  ['letting go', 1, {}],
  ['leaving', 20, { ...HOLD, ...LEFT }],
])('%s cancels a revive', (_, ticks, input) => {
  const { step, ships } = withP2Down();
  step(90, HOLD);
  expect(ships[1].revive).toBeCloseTo(0.5);
  step(ticks, input);
  expect(ships[1].revive).toBe(0);
});

test('the run is lost only when all are down, and only if it can be', () => {
  const { step, run, field, pilots } = withP2Down();
  step(5);
  expect(run.outcome).toBe('running');
  field.harm(pilots[0], 1000);
  step(1);
  expect(run.outcome).toBe('lost');

  const sortie = fly({ rules: { losable: false } });
  const downs = sortie.watch(downed);
  sortie.spawn('warden', 0, 0);
  sortie.until(() => downs.length > 0);
  sortie.step(5);
  expect(sortie.run.outcome).toBe('running');
});

test('a parked pilot is unharmed, untargeted and unchanged', () => {
  const { step, send, spawn, ships } = fly({
    crew: [armed([], ['nanites']), {}],
    tunables: { 'Pilot.DAMAGE_TAKEN': 1 },
  });
  ships[0].hp = 40;
  step(1, { aimX: 127, buttons: Button.warp | Button.decoy });
  step(300, { aimX: 127, buttons: Button.reload });
  send(parkCommand.create({ slot: 0, parked: true }));
  const before = structuredClone(ships[0]);
  const mote = spawn('mote', -5, -180);
  step(120, { ...RIGHT, aimX: 127 });
  expect(ships[0]).toEqual(before);
  expect(mote.y).toBeGreaterThan(-60);
});

test('a crew that is all parked is not lost, and the downed wait a while for one who is parked', () => {
  const away = fly({ scenario: 'mission' });
  away.send(parkCommand.create({ slot: 0, parked: true }));
  away.step(2000);
  expect([away.run.outcome, away.ships[0].hp]).toEqual(['running', 100]);

  const { send, until, run } = withP2Down();
  send(parkCommand.create({ slot: 0, parked: true }));
  expect(until(() => run.outcome === 'lost')).toBe(30 * 60);
});

const build = (weapons, passives = []) => armed(weapons, passives).loadout;

test.each([
  [{ hull: 'zeppelin' }, 'There is no hull "zeppelin"'],
  [{ hull: 'wisp', unlockedHulls: [] }, '"wisp" is locked'],
  [{ firstWeapon: 'tempest' }, '"tempest" cannot be a first weapon'],
  [{ firstWeapon: 'rail', unlockedWeapons: [] }, '"rail" is locked'],
  [{ bonuses: { damage: BONUS_CAPS.damage + 0.01 } }, 'the damage bonus must be from 0 to'],
  [{ bonuses: { speed: -1 } }, 'the speed bonus'],
  [{ hp: 9999 }, 'The loadout is not valid'],
  [build(['arc:6']), '"arc" goes up to level 5'],
  [build(['arc', 'tempest']), 'the same thing twice'],
  [build([], ['lens', 'lens']), 'the same thing twice'],
  [build(['arc', 'beam', 'nova', 'rail', 'well', 'wake']), 'room for 5 weapons'],
])('the loadout %j is refused', (loadout, reason) => {
  const { send, run } = fly();
  expect(send(joinCommand.create({ loadout }))).toEqual([expect.stringContaining(reason)]);
  expect(run.pilots.present).toHaveLength(1);
});

test('a mission takes a first weapon and bonuses, but no build and no summons', () => {
  const { send, field } = fly({
    scenario: 'mission',
    rules: { carriedBuilds: false },
    crew: [{ loadout: { firstWeapon: 'arc', bonuses: { health: 20 } } }],
  });
  expect(field.readout(0)).toMatchObject({ hp: 120, weapons: [{ row: { id: 'scattergun' } }, { row: { id: 'arc' } }] });
  expect(send(joinCommand.create(armed(['arc'])), summonCommand.create({ what: 'card' }, 0))).toEqual([
    expect.stringContaining('afresh'),
    'Summoning is only for practice.',
  ]);
});

test('a build goes from one run into the next whole', () => {
  const first = fly({
    crew: [
      armed(['flak-cannon', 'arc:3'], ['plating:2'], { hull: 'wisp', unlockedWeapons: ['rail'], bonuses: { xp: 0.1 } }),
    ],
  });
  first.field.grantXp(first.pilots[0], 30);
  const loadout = first.field.loadout(0);
  expect(loadout.build).toMatchObject({ level: 3, cards: 2 });
  expect(fly({ crew: [{ loadout }] }).field.loadout(0)).toEqual(loadout);
});

test('practice can summon every hull, weapon, passive and enemy, and clear the field', () => {
  const { run, send, field, step } = fly({ tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  const tables = { hull: 'hulls', weapon: 'weapons', passive: 'passives', enemy: 'enemies' };
  for (const [what, table] of Object.entries(tables)) {
    for (const { id } of run.setup.content[`survival.${table}`]) {
      expect(send(summonCommand.create({ what, id }, 0))).toEqual([]);
      const { hull, weapons, passives } = field.readout(0);
      if (what !== 'enemy')
        expect([hull, ...[...weapons, ...passives].map(({ row }) => row)].map((row) => row.id)).toContain(id);
    }
  }
  expect(field.enemies.count).toBeGreaterThan(15);
  send(summonCommand.create({ what: 'clear' }, 0));
  step(1);
  expect(field.enemies.count).toBe(0);
});

test('a pilot who is revived, or comes back to a parked ship, has their blades at once', () => {
  const { field, pilots, step, send, rows } = fly({ crew: [{}, armed(['blades'])] });
  const park = (parked) => send(parkCommand.create({ slot: 1, parked }));
  const absences = [
    [() => field.harm(pilots[1], 1000), () => field.revive(pilots[1], pilots[0])],
    [() => park(true), () => park(false)],
  ];
  for (const [go, come] of absences) {
    step(10);
    go();
    step(10);
    expect(rows(shots)).toHaveLength(0);
    come();
    step(1);
    expect(rows(shots)).toHaveLength(2);
  }
});

test('banishes and supplies go from one run into the next', () => {
  const first = fly();
  first.field.grantCard(first.pilots[0]);
  first.step(1);
  for (const card of [0, 1, 2]) expect(first.send(banishCommand.create({ card }, 0))).toEqual([]);
  const { build, ...rest } = first.field.loadout(0);
  expect([...build.barredWeapons, ...build.barredPassives]).toHaveLength(3);
  const loadout = { ...rest, build: { ...build, supplies: [{ id: 'health', level: 5 }] } };
  const { field } = fly({ crew: [{ loadout }] });
  expect([field.loadout(0), field.readout(0).maxHp]).toEqual([loadout, 130]);
  const odd = { build: { ...build, supplies: [{ id: 'luck', level: 1 }] } };
  expect(() => fly({ crew: [{ loadout: odd }] })).toThrow('there is no supply "luck"');
});
