import { summarise, ticksIn } from '@fourship/core/sim';
import { hulls, pickCommand, ships } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { HARMLESS } from '../../testing/admin.fixture.ts';
import { createTestRoom, input, partyOf } from '../../testing/room.fixture.ts';
import { RoomRun } from './room-run.ts';

const holders = (scene: ReturnType<typeof createTestRoom>) => scene.room.lobby().slots.map(({ holder }) => holder);

test('a party is seated whole or not at all, and shares one screen', () => {
  const scene = createTestRoom();
  const couch = scene.join(partyOf('Ada', 'Bo'));
  scene.join('Cy');
  expect(() => scene.join(partyOf('Di', 'Ed'))).toThrow('too full for 2 pilots: it has space for 1');
  scene.start(couch);
  expect(scene.run.pilots.liveByScreen().map((group) => group.map(({ slot }) => slot))).toEqual([[0, 1], [2]]);
});

test('only the host starts, adds bots, sets the difficulty and removes players', () => {
  const scene = createTestRoom();
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => scene.join(name));
  const command = (from: typeof ada) => {
    from.send({ type: 'bot', slot: 3, wanted: true });
    from.send({ type: 'mode', choice: { mode: 'endless', options: { difficulty: 'hard' } } });
    from.send({ type: 'remove', seat: cy.seat });
    from.send({ type: 'start', after: 0 });
    scene.tick(5);
  };
  command(bo);
  expect(scene.room.lobby()).toMatchObject({ run: 0, options: { difficulty: 'normal' } });
  expect(holders(scene)).toEqual(['person', 'person', 'person', 'nobody']);
  command(ada);
  expect(holders(scene)).toEqual(['person', 'person', 'nobody', 'bot']);
  expect(scene.run.setup).toMatchObject({ scenario: 'endless', options: { difficulty: 'hard' } });
  expect(cy.dismissal).toBe('removed');
  expect(() => scene.room.attendance.readmit('Cy')).toThrow('no longer held');
});

test('when the host leaves, the next player is the host and can restart', () => {
  const scene = createTestRoom();
  const [ada, bo] = ['Ada', 'Bo', 'Cy'].map((name) => scene.join(name));
  scene.start(ada);
  ada.send({ type: 'leave' });
  scene.tick(3);
  expect(scene.room.lobby().host).toBe(bo.seat);
  expect(scene.run.pilots.slots[0].present).toBe(false);
  scene.start(bo);
  expect(scene.run.setup.crew.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
});

test('a host who reloads stays the host, and one who is away for 10 s has a stand-in until they are back', () => {
  const scene = createTestRoom();
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  const rejoin = () => scene.connect(scene.room.attendance.readmit('Ada'));
  ada.drop();
  bo.send({ type: 'remove', seat: ada.seat });
  scene.tick(ticksIn(9), () => expect(scene.room.lobby().host).toBe(ada.seat));
  rejoin().drop();
  scene.tick(ticksIn(11));
  expect(scene.room.lobby().host).toBe(bo.seat);
  const back = rejoin();
  expect(scene.room.lobby().host).toBe(ada.seat);
  back.drop();
  scene.tick(ticksIn(11));
  bo.send({ type: 'remove', seat: ada.seat });
  scene.tick(2);
  expect(holders(scene)).toEqual(['nobody', 'person', 'nobody', 'nobody']);
});

test('a full room says how many of its seats are held for pilots who are away', () => {
  const scene = createTestRoom();
  const [, bo, couch] = [scene.join('Ada'), scene.join('Bo'), scene.join(partyOf('Cy', 'Di'))];
  expect(() => scene.join('Ed')).toThrow(/^The room is full: it holds 4 pilots\.$/);
  bo.drop();
  expect(() => scene.join('Ed')).toThrow('4 pilots. One seat is held for a pilot who is away');
  couch.drop();
  expect(() => scene.join('Ed')).toThrow('3 seats are held');
});

test('a run names whoever flies each slot, to late joiners too, whatever the lobby does once it is over', () => {
  const scene = createTestRoom();
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  scene.start(ada);
  bo.send({ type: 'leave' });
  scene.tick(2);
  const cy = scene.join('Cy');
  scene.tick(30);
  scene.run.end('lost');
  cy.send({ type: 'party', party: partyOf('Somebody else') });
  scene.tick(2);
  const reloaded = scene.connect(scene.room.attendance.readmit('Ada'));
  scene.tick(2);
  expect(scene.room.lobby().slots[1].name).toBe('Somebody else');
  for (const { mirror } of [ada, cy, reloaded]) expect(mirror!.names).toEqual(['Ada', 'Cy', '', '']);
});

test('bots fly, give way to people, and come back when they go', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  for (const slot of [1, 2, 3]) ada.send({ type: 'bot', slot, wanted: true });
  scene.start(ada);
  const { x, y } = scene.run.pilots.slots[1];
  scene.until(() => scene.run.pilots.slots[1].x !== x || scene.run.pilots.slots[1].y !== y);
  const bo = scene.join('Bo');
  scene.tick(90);
  expect(scene.run.pilots.slots.map(({ bot }) => bot)).toEqual([false, false, true, true]);
  bo.send({ type: 'leave' });
  scene.tick(60);
  expect(scene.run.pilots.slots.map(({ bot }) => bot)).toEqual([false, true, true, true]);
  expect(scene.resyncs).toEqual([]);
});

test('a late joiner drops in beside the group, with catch-up levels', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  ada.inputs[0] = input({ moveX: 127 });
  scene.tick(180);
  scene.field.grantXp(scene.run.pilots.slots[0], 2000);
  scene.tick(5);
  const bo = scene.join('Bo');
  scene.until(() => bo.mirror);
  const [first, second] = summarise(bo.mirror!.run).pilots;
  expect(first.x).toBeGreaterThan(400);
  expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeLessThan(150);
  expect(second.level).toBeGreaterThan(1);
});

test("a dropped player's ship is parked out of harm, and comes back with the health and ammo that it had", () => {
  const scene = createTestRoom({ tunables: {} });
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  scene.start(ada);
  const [pilot, ship] = [scene.run.pilots.slots[1], scene.run.state(ships)[1]];
  bo.inputs[0] = input({ aimX: 127 });
  scene.until(() => ship.ammo < scene.field.readout(1).magazine - 1 && !scene.field.readout(1).immune);
  scene.field.harm(pilot, 30);
  bo.drop();
  scene.tick();
  const before = { hp: ship.hp, ammo: ship.ammo, x: pilot.x, y: pilot.y };
  expect(before.hp).toBeLessThan(scene.field.readout(1).maxHp);
  scene.tick(ticksIn(4), () => scene.field.harm(pilot, 10));
  expect(scene.room.lobby().slots[1]).toMatchObject({ name: 'Bo', connected: false });

  scene.connect(scene.room.attendance.readmit('Bo'));
  scene.until(() => !pilot.parked);
  expect({ hp: Math.floor(ship.hp), ammo: ship.ammo, x: pilot.x, y: pilot.y }).toEqual({
    ...before,
    hp: Math.floor(before.hp),
  });
});

/** Ada flies on, and Bo has just left with this much damage. */
function leaveAfter(damage: number) {
  const scene = createTestRoom({ tunables: {} });
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  scene.start(ada);
  const [first, pilot] = scene.run.pilots.slots;
  scene.until(() => !scene.field.readout(1).immune);
  scene.field.harm(pilot, damage);
  scene.published.values = HARMLESS;
  scene.published.revision++;
  bo.send({ type: 'leave' });
  scene.tick(3);
  return { scene, ada, bo, first, pilot };
}

test.each([
  ['damaged', 30],
  ['down', 1e6],
])('leaving and coming back does not mend a ship that is %s', (_, damage) => {
  const { scene, bo, pilot } = leaveAfter(damage);
  const before = { hp: scene.field.readout(1).hp, down: pilot.down };
  expect(before.hp).toBeLessThan(scene.field.readout(1).maxHp);
  expect([bo.dismissal, pilot.parked, holders(scene)[1]]).toEqual(['left', true, 'nobody']);
  scene.tick(ticksIn(5));
  scene.connect(scene.room.attendance.readmit('Bo'));
  scene.until(() => !pilot.parked);
  expect({ hp: scene.field.readout(1).hp, down: pilot.down }).toEqual(before);
  expect(holders(scene)[1]).toBe('person');
});

test.each<[string, (left: ReturnType<typeof leaveAfter>) => unknown]>([
  ['a minute has passed', ({ scene }) => scene.tick(ticksIn(60))],
  ['a newcomer needs its slot', ({ scene }) => scene.join(partyOf('Cy', 'Di', 'Ed'))],
  ['the host puts a bot there', ({ ada }) => ada.send({ type: 'bot', slot: 1, wanted: true })],
  ['the host restarts', ({ scene, ada }) => scene.start(ada)],
  ['everybody else leaves', ({ ada }) => ada.send({ type: 'leave' })],
])('a ship that was left is given up when %s', (_, act) => {
  const left = leaveAfter(30);
  act(left);
  left.scene.tick(3);
  expect(() => left.scene.room.attendance.readmit('Bo')).toThrow('no longer held');
  expect(left.scene.room.latest?.keys ?? []).not.toContain('2/0');
});

test('the downed do not wait for a ship that was left', () => {
  const { scene, first } = leaveAfter(30);
  Object.assign(scene.published, { revision: 9, values: {} });
  scene.until(() => (scene.field.harm(first, 1e6), first.down));
  scene.tick(3);
  expect(scene.run.outcome).toBe('lost');
});

test('a lone player who reloads finds the run as they left it', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  scene.tick(30);
  ada.drop();
  const { tick } = scene.run;
  scene.tick(600);
  expect(scene.run.tick).toBe(tick);
  scene.connect(scene.room.attendance.readmit('Ada'), { delay: 10 });
  scene.tick(60);
  expect(scene.run.outcome).toBe('running');
  expect(scene.run.pilots.live()).toHaveLength(1);
});

test('a run stands still while every tab is hidden, and goes on when one is back', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  ada.hidden = true;
  scene.tick(ticksIn(60));
  const { tick } = scene.run;
  expect(tick).toBeLessThan(ticksIn(4));
  ada.hidden = false;
  scene.tick(30);
  expect(ada.mirror!.run.tick).toBeGreaterThan(tick + 15);
});

test('a member of a party who has nobody at the controls is parked', () => {
  const scene = createTestRoom();
  const couch = scene.join(partyOf('Ada', 'Bo'));
  scene.start(couch);
  couch.inputs[1] = undefined;
  scene.tick(10);
  expect(scene.run.pilots.present.map(({ parked }) => parked)).toEqual([false, true]);
});

test('a seat is freed after two minutes away from the lobby, or 15 s if nobody ever came', () => {
  const scene = createTestRoom();
  scene.join('Ada');
  scene.join('Bo').drop();
  scene.room.attendance.admit('Cy', partyOf('Cy'));
  scene.tick(ticksIn(16));
  expect(holders(scene)).toEqual(['person', 'person', 'nobody', 'nobody']);
  scene.tick(ticksIn(105));
  expect(holders(scene)).toEqual(['person', 'nobody', 'nobody', 'nobody']);
});

test('a party changes between runs and not during one', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  ada.send({ type: 'party', party: [{ name: 'Ada', loadout: { hull: 'wisp' } }, ...partyOf('Bo')] });
  scene.start(ada);
  expect(summarise(scene.run).pilots.map(({ hull }) => hull)).toEqual(['wisp', 'kestrel']);
  ada.send({ type: 'party', party: partyOf('Ada') });
  scene.tick(3);
  expect(ada.refusals).toEqual(['flying']);
  expect(scene.run.pilots.present).toHaveLength(2);
});

test('a restart begins a clean run, which no late input or pick from the old one touches', () => {
  const scene = createTestRoom();
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  scene.start(ada);
  scene.tick(70);
  bo.link.stalled = true;
  bo.inputs[0] = input({ moveX: 127 });
  bo.mirror!.command(pickCommand.create({ card: 0 }, 1));
  scene.tick(10);
  bo.hidden = true;
  ada.send({ type: 'start', after: 1 });
  scene.start(ada);
  expect(scene.run.tick).toBeLessThan(3);
  const { x } = scene.run.pilots.slots[1];
  scene.field.grantCard(scene.run.pilots.slots[1]);
  scene.until(() => scene.field.offer(1));
  bo.link.stalled = false;
  scene.tick(70);
  expect(scene.run.pilots.slots[1].x).toBe(x);
  expect(scene.field.offer(1)).toBeDefined();
  expect(scene.room.lobby().run).toBe(2);
});

test('a run whose simulation throws is given up, and the room goes on', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  Object.assign(scene.run, { step: () => JSON.parse('{') });
  scene.tick(3);
  expect(scene.faults).toHaveLength(1);
  expect([ada.mirror, scene.room.lobby().trouble]).toEqual([undefined, 'fault']);
  scene.start(ada);
  expect(scene.room.lobby().trouble).toBe('none');
});

test('a player who left can come back with a friend, and the old ship is still not mended', () => {
  const { scene, pilot } = leaveAfter(30);
  const { hp } = scene.field.readout(1);
  expect(() => scene.room.attendance.readmit('Bo', partyOf('Bo', 'Cy', 'Di', 'Ed'))).toThrow('it has space for 3');
  expect(holders(scene)[1]).toBe('nobody');
  scene.connect(scene.room.attendance.readmit('Bo', partyOf('Bo', 'Cy')));
  scene.until(() => !pilot.parked);
  expect([holders(scene), scene.field.readout(1).hp]).toEqual([['person', 'person', 'person', 'nobody'], hp]);
  expect(scene.run.pilots.present).toHaveLength(3);
});

test('a late joiner whose hull is newer than the run flies the standard one', () => {
  const before = createTestRoom();
  before.start(before.join('Ada'));
  const { setup } = before.run;
  const older = (setup.content[hulls.key] as { id: string }[]).filter(({ id }) => id !== 'wisp');
  const run = RoomRun.start(sim, { ...setup, crew: [], content: { ...setup.content, [hulls.key]: older } }, []);
  const saved = { ...before.room.save(), run: { ...run.save(), keys: ['', '', '', ''] } };
  const scene = createTestRoom({ saved });
  scene.join([{ name: 'Bo', loadout: { hull: 'wisp' } }]);
  scene.until(() => scene.run.pilots.slots[1].present);
  expect(scene.field.readout(1).hull.id).toBe('kestrel');
});
