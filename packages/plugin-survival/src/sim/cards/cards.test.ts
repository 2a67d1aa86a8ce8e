import { leaveCommand, parkCommand } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { banishCommand, passives, picked, pickCommand, rerollCommand, weapons } from '../../contract/index.ts';
import { armed, fly } from '../flight.fixture.ts';

const idsOf = ({ cards }) => cards.map(({ row }) => row.id);
const pick = (slot, card = 0) => pickCommand.create({ card }, slot);

function levelUp({ field, pilots }, slot = 0, levels = 1) {
  for (let level = 0; level < levels; level++) field.grantXp(pilots[slot], field.readout(slot).xpNeeded);
}

function withOffer(settings) {
  const flight = fly(settings);
  levelUp(flight);
  flight.until(() => flight.field.offer(0));
  return flight;
}

/** Every card that comes up in 20 rerolls. */
function seenBy(member) {
  const { field, send } = withOffer({ crew: [member], tunables: { 'Cards.REROLLS': 20 } });
  return Array.from({ length: 20 }, () => (send(rerollCommand.create({}, 0)), field.offer(0).cards)).flat();
}

test('a level-up holds the run with three different cards, and only that pilot can pick', () => {
  const { run, field, step, send } = withOffer({ crew: [{}, {}] });
  const { time } = run;
  step(30);
  expect([run.held, run.time, field.offer(0).level, new Set(idsOf(field.offer(0))).size]).toEqual([true, time, 2, 3]);
  expect(send(pick(1))).toEqual(['P2 has no offer to answer.']);
  const [, { row, toLevel }] = field.offer(0).cards;
  send(pick(0, 1));
  expect([run.held, field.readout(0).immune, field.readout(1).immune]).toEqual([false, true, true]);
  expect([...field.readout(0).weapons, ...field.readout(0).passives]).toContainEqual(
    expect.objectContaining({ row, level: toLevel }),
  );
});

test("a lone pilot's level-ups chain", () => {
  const flight = fly();
  const { run, field, send } = flight;
  levelUp(flight, 0, 2);
  flight.step(1);
  const levels = [0, 0].map((slot) => {
    expect(run.held).toBe(true);
    const { level } = field.offer(slot);
    send(pick(slot));
    return level;
  });
  expect([levels, run.held]).toEqual([[2, 3], false]);
});

test.each([leaveCommand.create({ slot: 0 }), parkCommand.create({ slot: 0, parked: true })])(
  'after $type, an offer holds nobody',
  (command) => {
    const { run, send } = withOffer({ crew: [{}, {}] });
    send(command);
    expect(run.held).toBe(false);
  },
);

test("a crew's cards come as soon as all have one, with one pick each and no card lost, and the run waits for all", () => {
  const flight = fly({ crew: [{}, {}] });
  const { run, field, send, watch, step } = flight;
  const picks = watch(picked);
  levelUp(flight, 0, 3);
  step(60);
  expect([run.held, field.readout(0).bankedCards]).toEqual([false, 3]);
  levelUp(flight, 1, 2);
  step(1);
  expect([field.offer(0).ranks, field.offer(1).ranks]).toEqual([3, 2]);
  send(pick(0));
  expect(run.held).toBe(true);
  send(pick(1));
  expect(run.held).toBe(false);
  expect(picks.map(({ pilot, ranks }) => ranks + field.readout(pilot).bankedCards)).toEqual([3, 2]);
});

test('a card waits for the rest of the crew only so long, counted from when it was earned', () => {
  const flight = fly({ crew: [{}, {}], tunables: { 'Cards.BATCH_INTERVAL': 3 } });
  const { run, field, step, until } = flight;
  step(600);
  levelUp(flight, 1);
  until(() => run.held);
  expect([run.time, field.offer(0), field.offer(1).ranks]).toEqual([780, undefined, 1]);
});

test('a pilot who has taken no gem has a first card at 15 s', () => {
  const { run, until, field } = fly({
    scenario: 'mission',
    tunables: { 'Cards.XP_GAIN': 0.1, 'Pilot.DAMAGE_TAKEN': 0 },
  });
  until(() => field.offer(0));
  expect(run.time).toBe(900);
});

test('where a level-up shields, the run goes on, the pilot is safe, and the first card is picked in the end', () => {
  const { run, field, spawn, until, ships, send } = withOffer({ rules: { levelUp: 'shield' } });
  const { deadline } = field.offer(0);
  send(rerollCommand.create({}, 0));
  const [first] = idsOf(field.offer(0));
  spawn('mote', 0, 0);
  until(() => !field.offer(0));
  expect([run.time, ships[0].hp >= 100]).toEqual([deadline, true]);
  expect(JSON.stringify(field.loadout(0).build)).toContain(`"${first}"`);
});

test('a reroll gives three other cards, until they run out, and a stale pick is refused', () => {
  const { field, send } = withOffer({ tunables: { 'Cards.REROLLS': 1 } });
  const before = field.offer(0);
  expect(field.offer(0)).toBe(before);
  send(rerollCommand.create({ serial: before.serial }, 0));
  expect(idsOf(field.offer(0)).filter((id) => idsOf(before).includes(id))).toEqual([]);
  expect(send(rerollCommand.create({}, 0), pickCommand.create({ card: 0, serial: before.serial }, 0))).toEqual([
    'There are no rerolls left.',
    'That offer has been replaced.',
  ]);
});

test('a banished card is replaced and never comes back', () => {
  const { field, send } = withOffer({ tunables: { 'Cards.REROLLS': 20, 'Cards.BANISHES': 1 } });
  const [first, banished, third] = idsOf(field.offer(0));
  send(banishCommand.create({ card: 1 }, 0));
  expect(idsOf(field.offer(0))).toEqual([first, expect.any(String), third]);
  expect(send(banishCommand.create({ card: 0 }, 0))).toEqual(['There are no banishes left.']);
  while (field.offer(0).rerolls > 0) {
    expect(idsOf(field.offer(0))).not.toContain(banished);
    send(rerollCommand.create({}, 0));
  }
});

test('offers hold no locked weapon, and no seventh', () => {
  expect(seenBy({}).some(({ row }) => row.price)).toBe(true);
  expect(seenBy({ loadout: { unlockedWeapons: [] } }).some(({ row }) => row.price)).toBe(false);
  const full = seenBy(armed(['arc', 'beam', 'nova', 'rail', 'well']));
  expect(full.filter(({ kind, fromLevel }) => kind === 'weapon' && fromLevel === 0)).toEqual([]);
});

test('a card shows the numbers before and after, and what it leads to', () => {
  const cards = seenBy(armed(['arc'], ['capacitor']));
  const [arc, capacitor] = ['arc', 'capacitor'].map((id) => cards.find(({ row }) => row.id === id));
  const { count } = arc.row.stats;
  expect(arc).toMatchObject({
    fromLevel: 1,
    toLevel: 2,
    changes: [{ label: 'Count', before: `${count}`, after: `${count + arc.row.levels[0].count}` }],
    leadsTo: { evolution: { id: 'tempest' }, partner: { id: 'capacitor' }, owned: true },
  });
  expect(capacitor.leadsTo).toMatchObject({ evolution: { id: 'tempest' }, partner: { id: 'arc' }, owned: true });
  expect(parseInt(capacitor.changes[0].after)).toBeGreaterThan(parseInt(capacitor.changes[0].before));
});

const recipes = fly()
  .run.content(weapons)
  .filter(({ evolves }) => evolves);

test.each(recipes)(
  '$id needs its weapon at the top level and its passive, and takes the place of the weapon',
  ({ id, evolves }) => {
    const offered = (level, owned) => withOffer({ crew: [armed([`${evolves.weapon}:${level}`], owned)] });
    expect(idsOf(offered(4, [evolves.passive]).field.offer(0))).not.toContain(id);
    expect(idsOf(offered(5, []).field.offer(0))).not.toContain(id);
    const { field, send } = offered(5, [evolves.passive]);
    send(pick(0, idsOf(field.offer(0)).indexOf(id)));
    const held = field.readout(0).weapons.map(({ row }) => row.id);
    expect([held.includes(id), held.includes(evolves.weapon)]).toEqual([true, false]);
  },
);

test('a pilot can go on picking for ever: a finished build is offered supplies', () => {
  const flight = fly();
  const { run, send, field } = flight;
  levelUp(flight, 0, 150);
  flight.step(1);
  let last;
  while (run.held) {
    last = field.offer(0);
    expect(send(pick(0))).toEqual([]);
  }
  expect(last.cards.map(({ kind }) => kind)).toEqual(['supply', 'supply']);
  expect([field.readout(0).weapons.length, field.readout(0).passives.length]).toEqual([6, 6]);
});

/** For each passive, something that a player would notice, which is greater with it than without. */
const gun =
  (stat) =>
  ({ field }) =>
    field.readout(0).weapons[0][stat];
const effects = {
  overcharger: gun('damage'),
  capacitor: (flight) => -gun('cooldown')(flight),
  multiplexer: gun('count'),
  lens: ({ field }) => field.readout(0).weapons[1].area,
  thrusters: ({ step, pilots }) => (step(10, { moveX: 127 }), pilots[0].x),
  plating: ({ ships }) => ships[0].hp,
  nanites: ({ ships, step }) => ((ships[0].hp = 1), step(60), ships[0].hp),
  deflector: ({ ships, field, pilots }) => (field.harm(pilots[0], 50), ships[0].hp),
  tractor: ({ field, step, ships }) => (field.dropGem(150, 0, 1), step(30), ships[0].xp),
  scanner: ({ field, step, ships }) => (field.dropGem(0, 0, 1), step(1), ships[0].xp),
  'drone-bay': ({ field, step }) => (step(5), field.readout(0).dronesOut),
  catalyst({ spawn, strike }) {
    const dummy = spawn('dummy', 900, 0);
    for (const place of [1, 2]) strike(dummy, 1, 0, place);
    return dummy.lost;
  },
};

test.each(fly().run.content(passives))('the passive $id does what it says', ({ id }) => {
  const [without, having] = [[], [id]].map((owned) => effects[id](fly({ crew: [armed(['nova', 'beam'], owned)] })));
  expect(having).toBeGreaterThan(without);
});

test('a pilot who gets no gems still has a card by 20 s, once a teammate has', () => {
  const flight = fly({ scenario: 'mission', crew: [{}, {}], tunables: { 'Pilot.DAMAGE_TAKEN': 0 } });
  const { run, field, pilots, send } = flight;
  pilots[1].x = 1500;
  levelUp(flight, 0);
  while (!field.offer(1) && run.time < 20 * 60) send(...(field.offer(0) ? [pick(0)] : []));
  expect([run.time, field.offer(1)?.level]).toEqual([15 * 60, 2]);
});
