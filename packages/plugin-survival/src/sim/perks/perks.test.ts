import { definePlugin } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import {
  banishCommand,
  definePerkKind,
  perkBehaviours,
  perkKinds,
  pickCommand,
  summonCommand,
} from '../../contract/index.ts';
import { rowOf } from '../cards/deck.ts';
import { drawCard } from '../cards/draw-card.ts';
import { worksWith } from '../cards/works-with.ts';
import { armed, fly } from '../flight.fixture.ts';
import { thisWorld } from '../world.ts';

const charm = definePerkKind('charms.charms', {
  id: 'charm',
  label: 'Charm',
  plural: 'Charms',
  most: 3,
  weight: () => 2,
});
const row = (id, more = {}) => ({ id, name: id, description: '', behaviour: id, ...more });

const charms = definePlugin({
  id: 'charms',
  revision: 1,
  requires: ['survival'],
  content: [charm.table],
  state: [charm.racks],
  provides: [
    perkKinds.fill(charm),
    charm.table.fill(
      row('double', { stats: { health: -20 }, worksWith: ['fire'] }),
      row('ward'),
      row('tally'),
      row('ticker'),
      row('sociable'),
      row('rarest', { behaviour: 'ticker', rarity: 'legendary' }),
    ),
    perkBehaviours.fill(
      { id: 'double', deals: (_field, _perk, _enemy, amount) => amount * 2 },
      { id: 'sociable', suits: ({ context }) => context.pilots.present.length > 1 },
      { id: 'ward', suffers: () => 0 },
      { id: 'tally', killed: (_field, perk) => void perk.memory++ },
      { id: 'ticker', taken: (_field, perk) => void (perk.memory = 100), act: (_field, perk) => void perk.memory++ },
    ),
  ],
});

function holding(ids, request = {}) {
  const flight = fly({ plugins: [charms], rules: { carriedBuilds: false }, ...request });
  for (const id of ids) expect(flight.send(summonCommand.create({ what: 'perk', id }, 0))).toEqual([]);
  return flight;
}

function offered(flight, kind?) {
  flight.field.grantCard(flight.pilots[0], kind);
  flight.step();
  return flight.field.offer(0).cards;
}

test("a perk changes its own pilot's hits and stats, and nobody else's", () => {
  const { field, spawn, strike } = holding(['double'], { crew: [{}, {}] });
  const [mine, theirs] = [spawn('dummy', 900, 0), spawn('dummy', -900, 0)];
  strike(mine, 10, 0);
  strike(theirs, 10, 1);
  expect([mine.lost, theirs.lost]).toEqual([20, 10]);
  expect(field.readout(1).maxHp - field.readout(0).maxHp).toBe(20);
});

test('a hit that a perk stops does nothing, and still gives its grace', () => {
  const { field, pilots, ships } = holding(['ward']);
  field.harm(pilots[0], 30);
  expect(ships[0].hp).toBe(field.readout(0).maxHp);
  expect(ships[0].hurtLeft).toBeGreaterThan(0);
});

test("a perk hears of its pilot's kills once, and not of a teammate's or of a dismissal", () => {
  const { field, spawn, strike, step } = holding(['tally'], { crew: [{}, {}] });
  strike(spawn('glass', 900, 0), 5, 0);
  strike(spawn('glass', 900, 90), 5, 1);
  field.dismiss(spawn('glass', 900, -90).row);
  step(3);
  expect(field.readout(0).perks[0].memory).toBe(1);
});

test("a perk's memory goes back with a snapshot", () => {
  const { run, field, step } = holding(['ticker']);
  const snapshot = run.snapshot();
  step(9);
  expect(field.readout(0).perks[0].memory).toBe(110);
  run.restore(snapshot);
  expect(field.readout(0).perks[0].memory).toBe(101);
});

test('a granted perk is an offer of that kind alone, and the next offer is an ordinary one', () => {
  const flight = holding(['ward']);
  const cards = offered(flight, 'charm');
  expect(cards.map(({ family }) => family)).toEqual(['Charm', 'Charm', 'Charm']);
  expect(flight.field.offer(0).reward).toBe('Charm');
  expect(cards.map(({ row }) => row.id)).not.toContain('ward');
  flight.send(pickCommand.create({ card: 1 }, 0));
  expect(flight.field.readout(0).perks.map(({ row }) => row.id)).toEqual(['ward', cards[1].row.id]);
  expect(offered(flight).some(({ kind }) => kind !== 'perk')).toBe(true);
  expect(flight.field.offer(0).reward).toBeUndefined();
});

test.each([
  ['a full rack', ['double', 'ward', 'tally'], 'charm', {}],
  ['a kind that the run lacks', [], 'hex', {}],
  ['a run whose builds are carried', [], 'charm', { rules: { carriedBuilds: true } }],
])('with %s, a granted perk is an ordinary offer', (_, held, kind, request) => {
  const kinds = offered(holding(held, request), kind).map((card) => card.kind);
  expect(kinds.filter((each) => each === 'weapon' || each === 'passive')).toHaveLength(3);
});

test('a perk is dealt only to a pilot whom it suits', () => {
  const dealt = (crew) => {
    const flight = holding([], { crew });
    offered(flight, 'charm');
    const world = flight.run.get(thisWorld);
    return Array.from({ length: 60 }, () => world.families[0].rows[rowOf(drawCard(world, 0, []))].id);
  };
  expect(dealt([{}])).not.toContain('sociable');
  expect(dealt([{}, {}])).toContain('sociable');
});

test('a banished perk is never dealt again', () => {
  const flight = holding([]);
  const [{ row: banished }] = offered(flight, 'charm');
  flight.send(banishCommand.create({ card: 0 }, 0));
  flight.send(pickCommand.create({ card: 0 }, 0));
  const left = offered(flight, 'charm').map(({ row }) => row.id);
  expect(left).toHaveLength(3);
  expect(left).not.toContain(banished.id);
});

test('a legendary perk is dealt far less often than a common one', () => {
  const flight = holding([]);
  offered(flight, 'charm');
  const world = flight.run.get(thisWorld);
  const firsts = Array.from({ length: 400 }, () => world.families[0].rows[rowOf(drawCard(world, 0, []))].id);
  const times = (id) => firsts.filter((first) => first === id).length;
  expect(times('rarest')).toBeGreaterThan(0);
  expect(times('rarest')).toBeLessThan(times('ticker') / 2);
});

test("a card says what it works with in the pilot's build and in the crew's", () => {
  const flight = fly({ crew: [armed(['beam']), armed(['mines', 'blades'])] });
  const world = flight.run.get(thisWorld);
  const partners = (card) => worksWith(world, 0, card).map(({ row, slot }) => `${row.id} ${slot}`);
  const weapon = (id) => world.catalogue.weapons.rows.find((each) => each.id === id);
  expect(partners(weapon('arc'))).toEqual(['beam 0', 'mines 1', 'blades 1']);
  expect(partners(weapon('wake'))).toEqual(['blades 1']);
  expect(partners(row('kindling', { worksWith: ['fire', 'kestrel'] }))).toEqual(['kestrel 0', 'beam 0', 'mines 1']);
  expect(partners(row('loner'))).toEqual([]);
});
