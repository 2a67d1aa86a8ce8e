import { createRun, joinCommand, leaveCommand, parkCommand, summarise } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { field as fieldService } from '../../contract/index.ts';
import { fly, RIGHT } from '../flight.fixture.ts';
import survival from '../index.ts';

const leave = leaveCommand.create({ slot: 1 });

/** P2 has flown off, made a kill and taken this much harm. */
function hurtBy(damage) {
  const flight = fly({ crew: [{}, {}] });
  flight.step(60, {}, RIGHT);
  flight.strike(flight.spawn('glass', 900, 0), 5, 1);
  flight.field.harm(flight.pilots[1], damage);
  flight.step();
  return flight;
}

test('a downed pilot who leaves and joins again is the same wreck, with their kills', () => {
  const { run, send, pilots } = hurtBy(1000);
  const { x, y } = pilots[1];
  send(leave);
  send(joinCommand.create({ loadout: { hull: 'bastion' } }));
  expect([pilots[1].down, summarise(run).pilots[1]]).toMatchObject([true, { x, y, hp: 0, kills: 1 }]);
});

test('leaving never heals: not in another slot, in a tougher hull, or after a bot has filled in', () => {
  const { send, ships } = hurtBy(75);
  send(leave, joinCommand.create({ bot: true }));
  expect(ships[1]).toMatchObject({ hp: 100, kills: 0 });
  send(joinCommand.create({ loadout: { hull: 'bastion' } }));
  expect(ships[2]).toMatchObject({ hp: 35, kills: 1 });
  send(joinCommand.create({}));
  expect(ships[3]).toMatchObject({ hp: 100, kills: 0 });
});

test('a newcomer on another screen starts afresh', () => {
  const { send, ships } = hurtBy(1000);
  send(leave, joinCommand.create({ screen: 7 }));
  expect(ships[1]).toMatchObject({ hp: 100, kills: 0 });
});

test('in a run of the first revision, joining again gives a new ship as it did', () => {
  const { setup } = fly({ crew: [{}, {}] }).run;
  const run = createRun([survival], { ...setup, plugins: { survival: 1 } });
  run.get(fieldService).harm(run.pilots.slots[1], 1000);
  run.step({ inputs: [], commands: [leave, joinCommand.create({})] });
  expect(summarise(run).pilots[1].hp).toBe(100);
});

test('the wait for a parked pilot is counted down, and only while it lasts', () => {
  const { field, send, step } = hurtBy(1000);
  expect(field.secondsToLoss()).toBeUndefined();
  send(parkCommand.create({ slot: 0, parked: true }));
  step(119);
  expect(field.secondsToLoss()).toBe(28);
  send(parkCommand.create({ slot: 0, parked: false }));
  expect(field.secondsToLoss()).toBeUndefined();
});
