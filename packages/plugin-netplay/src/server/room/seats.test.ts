import { summarise, ticksIn } from '@fourship/core/sim';
import { hulls, pickCommand, ships } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { HARMLESS } from '../../testing/admin.fixture.ts';
import { createTable, input, partyOf } from '../../testing/table.fixture.ts';
import { Flight } from './flight.ts';

const holders = (table: ReturnType<typeof createTable>) => table.room.lobby().slots.map(({ holder }) => holder);

test('a party is seated whole or not at all, and shares one screen', () => {
  const table = createTable();
  const couch = table.join(partyOf('Ada', 'Bo'));
  table.join('Cy');
  expect(() => table.join(partyOf('Di', 'Ed'))).toThrow('too full for 2 pilots: it has space for 1');
  table.start(couch);
  expect(table.run.pilots.liveByScreen().map((group) => group.map(({ slot }) => slot))).toEqual([[0, 1], [2]]);
});

test('only the host starts, adds bots, sets the difficulty and removes players', () => {
  const table = createTable();
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => table.join(name));
  const command = (from: typeof ada) => {
    from.send({ type: 'bot', slot: 3, wanted: true });
    from.send({ type: 'difficulty', difficulty: 'hard' });
    from.send({ type: 'remove', seat: cy.seat });
    from.send({ type: 'start', after: 0 });
    table.tick(5);
  };
  command(bo);
  expect(table.room.lobby()).toMatchObject({ run: 0, difficulty: 'normal' });
  expect(holders(table)).toEqual(['person', 'person', 'person', 'nobody']);
  command(ada);
  expect(holders(table)).toEqual(['person', 'person', 'nobody', 'bot']);
  expect(table.run.setup).toMatchObject({ scenario: 'endless', options: { difficulty: 'hard' } });
  expect(cy.dismissal).toBe('removed');
  expect(() => table.room.readmit('Cy')).toThrow('no longer held');
});

test('when the host leaves, the next player is the host and can restart', () => {
  const table = createTable();
  const [ada, bo] = ['Ada', 'Bo', 'Cy'].map((name) => table.join(name));
  table.start(ada);
  ada.send({ type: 'leave' });
  table.tick(3);
  expect(table.room.lobby().host).toBe(bo.seat);
  expect(table.run.pilots.slots[0].present).toBe(false);
  table.start(bo);
  expect(table.run.setup.crew.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
});

test('a stand-in is the host while the first one is away, and can remove them only after 15 s', () => {
  const table = createTable();
  const [ada, bo] = [table.join('Ada'), table.join('Bo')];
  ada.drop();
  bo.send({ type: 'remove', seat: ada.seat });
  table.tick(2);
  expect(table.room.lobby().host).toBe(bo.seat);
  const back = table.connect(table.room.readmit('Ada'));
  expect(table.room.lobby().host).toBe(ada.seat);
  back.drop();
  table.tick(ticksIn(16));
  bo.send({ type: 'remove', seat: ada.seat });
  table.tick(2);
  expect(holders(table)).toEqual(['nobody', 'person', 'nobody', 'nobody']);
});

test('bots fly, give way to people, and come back when they go', () => {
  const table = createTable();
  const ada = table.join('Ada');
  for (const slot of [1, 2, 3]) ada.send({ type: 'bot', slot, wanted: true });
  table.start(ada);
  const { x, y } = table.run.pilots.slots[1];
  table.until(() => table.run.pilots.slots[1].x !== x || table.run.pilots.slots[1].y !== y);
  const bo = table.join('Bo');
  table.tick(90);
  expect(table.run.pilots.slots.map(({ bot }) => bot)).toEqual([false, false, true, true]);
  bo.send({ type: 'leave' });
  table.tick(60);
  expect(table.run.pilots.slots.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  expect(table.resyncs).toEqual([]);
});

test('a late joiner drops in beside the group, with catch-up levels', () => {
  const table = createTable();
  const ada = table.join('Ada');
  table.start(ada);
  ada.inputs[0] = input({ moveX: 127 });
  table.tick(180);
  table.field.grantXp(table.run.pilots.slots[0], 2000);
  table.tick(5);
  const bo = table.join('Bo');
  table.until(() => bo.mirror);
  const [first, second] = summarise(bo.mirror!.run).pilots;
  expect(first.x).toBeGreaterThan(400);
  expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeLessThan(150);
  expect(second.level).toBeGreaterThan(1);
});

test("a dropped player's ship is parked out of harm, and comes back with the health and ammo that it had", () => {
  const table = createTable({ tunables: {} });
  const [ada, bo] = [table.join('Ada'), table.join('Bo')];
  table.start(ada);
  const [pilot, ship] = [table.run.pilots.slots[1], table.run.state(ships)[1]];
  bo.inputs[0] = input({ aimX: 127 });
  table.until(() => ship.ammo < table.field.readout(1).magazine - 1 && !table.field.readout(1).immune);
  table.field.harm(pilot, 30);
  bo.drop();
  table.tick();
  const before = { hp: ship.hp, ammo: ship.ammo, x: pilot.x, y: pilot.y };
  expect(before.hp).toBeLessThan(table.field.readout(1).maxHp);
  table.tick(ticksIn(4), () => table.field.harm(pilot, 10));
  expect(table.room.lobby().slots[1]).toMatchObject({ name: 'Bo', connected: false });

  table.connect(table.room.readmit('Bo'));
  table.until(() => !pilot.parked);
  expect({ hp: Math.floor(ship.hp), ammo: ship.ammo, x: pilot.x, y: pilot.y }).toEqual({
    ...before,
    hp: Math.floor(before.hp),
  });
});

/** Ada flies on, and Bo has just left with this much damage. */
function leaveAfter(damage: number) {
  const table = createTable({ tunables: {} });
  const [ada, bo] = [table.join('Ada'), table.join('Bo')];
  table.start(ada);
  const [first, pilot] = table.run.pilots.slots;
  table.until(() => !table.field.readout(1).immune);
  table.field.harm(pilot, damage);
  table.published.values = HARMLESS;
  table.published.revision++;
  bo.send({ type: 'leave' });
  table.tick(3);
  return { table, ada, bo, first, pilot };
}

test.each([
  ['damaged', 30],
  ['down', 1e6],
])('leaving and coming back does not mend a ship that is %s', (_, damage) => {
  const { table, bo, pilot } = leaveAfter(damage);
  const before = { hp: table.field.readout(1).hp, down: pilot.down };
  expect(before.hp).toBeLessThan(table.field.readout(1).maxHp);
  expect([bo.dismissal, pilot.parked, holders(table)[1]]).toEqual(['left', true, 'nobody']);
  table.tick(ticksIn(5));
  table.connect(table.room.readmit('Bo'));
  table.until(() => !pilot.parked);
  expect({ hp: table.field.readout(1).hp, down: pilot.down }).toEqual(before);
  expect(holders(table)[1]).toBe('person');
});

test.each<[string, (scene: ReturnType<typeof leaveAfter>) => unknown]>([
  ['a minute has passed', ({ table }) => table.tick(ticksIn(60))],
  ['a newcomer needs its slot', ({ table }) => table.join(partyOf('Cy', 'Di', 'Ed'))],
  ['the host puts a bot there', ({ ada }) => ada.send({ type: 'bot', slot: 1, wanted: true })],
  ['the host restarts', ({ table, ada }) => table.start(ada)],
  ['everybody else leaves', ({ ada }) => ada.send({ type: 'leave' })],
])('a ship that was left is given up when %s', (_, act) => {
  const scene = leaveAfter(30);
  act(scene);
  scene.table.tick(3);
  expect(() => scene.table.room.readmit('Bo')).toThrow('no longer held');
  expect(scene.table.room.flight?.keys ?? []).not.toContain('2/0');
});

test('the downed do not wait for a ship that was left', () => {
  const { table, first } = leaveAfter(30);
  Object.assign(table.published, { revision: 9, values: {} });
  table.until(() => (table.field.harm(first, 1e6), first.down));
  table.tick(3);
  expect(table.run.outcome).toBe('lost');
});

test('a lone player who reloads finds the run as they left it', () => {
  const table = createTable();
  const ada = table.join('Ada');
  table.start(ada);
  table.tick(30);
  ada.drop();
  const { tick } = table.run;
  table.tick(600);
  expect(table.run.tick).toBe(tick);
  table.connect(table.room.readmit('Ada'), { delay: 10 });
  table.tick(60);
  expect(table.run.outcome).toBe('running');
  expect(table.run.pilots.live()).toHaveLength(1);
});

test('a run stands still while every tab is hidden, and goes on when one is back', () => {
  const table = createTable();
  const ada = table.join('Ada');
  table.start(ada);
  ada.hidden = true;
  table.tick(ticksIn(60));
  const { tick } = table.run;
  expect(tick).toBeLessThan(ticksIn(4));
  ada.hidden = false;
  table.tick(30);
  expect(ada.mirror!.run.tick).toBeGreaterThan(tick + 15);
});

test('a member of a party who has nobody at the controls is parked', () => {
  const table = createTable();
  const couch = table.join(partyOf('Ada', 'Bo'));
  table.start(couch);
  couch.inputs[1] = undefined;
  table.tick(10);
  expect(table.run.pilots.present.map(({ parked }) => parked)).toEqual([false, true]);
});

test('a seat is freed after two minutes away from the lobby, or 15 s if nobody ever came', () => {
  const table = createTable();
  table.join('Ada');
  table.join('Bo').drop();
  table.room.admit('Cy', partyOf('Cy'));
  table.tick(ticksIn(16));
  expect(holders(table)).toEqual(['person', 'person', 'nobody', 'nobody']);
  table.tick(ticksIn(105));
  expect(holders(table)).toEqual(['person', 'nobody', 'nobody', 'nobody']);
});

test('a party changes between runs and not during one', () => {
  const table = createTable();
  const ada = table.join('Ada');
  ada.send({ type: 'party', party: [{ name: 'Ada', loadout: { hull: 'wisp' } }, ...partyOf('Bo')] });
  table.start(ada);
  expect(summarise(table.run).pilots.map(({ hull }) => hull)).toEqual(['wisp', 'kestrel']);
  ada.send({ type: 'party', party: partyOf('Ada') });
  table.tick(3);
  expect(ada.notices).toEqual(['Pilots and hulls can be changed between runs.']);
  expect(table.run.pilots.present).toHaveLength(2);
});

test('a restart begins a clean run, which no late input or pick from the old one touches', () => {
  const table = createTable();
  const [ada, bo] = [table.join('Ada'), table.join('Bo')];
  table.start(ada);
  table.tick(70);
  bo.link.stalled = true;
  bo.inputs[0] = input({ moveX: 127 });
  bo.mirror!.command(pickCommand.create({ card: 0 }, 1));
  table.tick(10);
  bo.hidden = true;
  ada.send({ type: 'start', after: 1 });
  table.start(ada);
  expect(table.run.tick).toBeLessThan(3);
  const { x } = table.run.pilots.slots[1];
  table.field.grantCard(table.run.pilots.slots[1]);
  table.until(() => table.field.offer(1));
  bo.link.stalled = false;
  table.tick(70);
  expect(table.run.pilots.slots[1].x).toBe(x);
  expect(table.field.offer(1)).toBeDefined();
  expect(table.room.lobby().run).toBe(2);
});

test('a run whose simulation throws is given up, and the room goes on', () => {
  const table = createTable();
  const ada = table.join('Ada');
  table.start(ada);
  Object.assign(table.run, { step: () => JSON.parse('{') });
  table.tick(3);
  expect(table.faults).toHaveLength(1);
  expect(ada).toMatchObject({ mirror: undefined, notices: [expect.stringContaining('fault on the server')] });
  table.start(ada);
});

test('a player who left can come back with a friend, and the old ship is still not mended', () => {
  const { table, pilot } = leaveAfter(30);
  const { hp } = table.field.readout(1);
  expect(() => table.room.readmit('Bo', partyOf('Bo', 'Cy', 'Di', 'Ed'))).toThrow('it has space for 3');
  expect(holders(table)[1]).toBe('nobody');
  table.connect(table.room.readmit('Bo', partyOf('Bo', 'Cy')));
  table.until(() => !pilot.parked);
  expect([holders(table), table.field.readout(1).hp]).toEqual([['person', 'person', 'person', 'nobody'], hp]);
  expect(table.run.pilots.present).toHaveLength(3);
});

test('a late joiner whose hull is newer than the run flies the standard one', () => {
  const before = createTable();
  before.start(before.join('Ada'));
  const { setup } = before.run;
  const older = (setup.content[hulls.key] as { id: string }[]).filter(({ id }) => id !== 'wisp');
  const flight = Flight.start(sim, { ...setup, crew: [], content: { ...setup.content, [hulls.key]: older } }, []);
  const saved = { ...before.room.save(), flight: { ...flight.save(), keys: ['', '', '', ''] } };
  const table = createTable({ saved });
  table.join([{ name: 'Bo', loadout: { hull: 'wisp' } }]);
  table.until(() => table.run.pilots.slots[1].present);
  expect(table.field.readout(1).hull.id).toBe('kestrel');
});
