import { expect, test } from 'vitest';
import { joinCommand, leaveCommand, parkCommand, retune, tuneCommand } from '../commands.ts';
import { EMPTY_FRAME, type SentCommand } from '../frames/frame.ts';
import { hold, odometers, push, send, speed, startToy } from '../toy.fixture.ts';

const join = joinCommand.create({});

test('pilots take the lowest free slot, and are listed in join order', () => {
  const run = startToy({ crew: [{}, {}, {}] });
  run.step(push(127));
  run.step(send(leaveCommand.create({ slot: 0 }), join));
  expect(run.pilots.present.map(({ slot }) => slot)).toEqual([1, 2, 0]);
  expect(run.state(odometers)[0].flown).toBe(0);
});

test('a fifth pilot is refused', () => {
  const run = startToy();
  run.step(send(join, join, join, join));
  expect(run.pilots.present).toHaveLength(4);
  expect(run.refusals.map(({ reason }) => reason)).toEqual(['The crew is full: a run has at most 4 pilots.']);
});

test('parked and downed pilots are not live, and screens are grouped apart', () => {
  const run = startToy({ crew: [{}, { screen: 1 }, {}, { screen: 1 }] });
  const groups = () => run.pilots.liveByScreen().map((group) => group.map(({ slot }) => slot));
  expect(groups()).toEqual([
    [0, 2],
    [1, 3],
  ]);
  run.step(send(parkCommand.create({ slot: 2, parked: true })));
  run.pilots.slots[1].down = true;
  expect(groups()).toEqual([[0], [3]]);
});

test.each<[SentCommand, string | RegExp]>([
  [{ type: 'nothing', data: 1 }, 'There is no command "nothing"'],
  [{ ...join, pilot: 0 }, 'Only the driver may send "core.join".'],
  [hold.create(true), 'Only a pilot may send "toy.hold".'],
  [hold.create(true, 3), 'P4 is not in the run.'],
  [hold.create('yes' as never, 0), /"toy.hold" is not valid: it must be true or false/],
  [joinCommand.create({ slot: 0 }), 'P1 is already in the run.'],
  [joinCommand.create({ loadout: { cheat: true } }), 'That loadout is not allowed.'],
  [tuneCommand.create({ 'Toy.SPEED': 10 }), 'Toy.SPEED must be a number from 1 to 9, not 10.'],
  [tuneCommand.create({ 'Toy.SPEED': 5, 'Toy.NOPE': 1 }), 'Toy.NOPE is not a tunable in this build.'],
])('an invalid command is refused by name and changes nothing: %j', (command, reason) => {
  const [run, untouched] = [startToy(), startToy()];
  run.step(send(command));
  untouched.step(EMPTY_FRAME);
  expect(run.refusals[0].reason).toMatch(reason);
  expect(run.snapshot()).toEqual(untouched.snapshot());
});

test('a tunable changes on its exact tick, and is snapshotted but not hashed', () => {
  const [run, other] = [startToy(), startToy()];
  run.step(send(tuneCommand.create({ 'Toy.SPEED': 5 })));
  other.step(EMPTY_FRAME);
  expect(run.hash()).toBe(other.hash());
  other.restore(run.snapshot());
  other.step(push(127));
  expect(other.pilots.slots[0].x).toBe(5);
});

test('retuning sends only what differs, ignores what does not fit, and goes back to defaults', () => {
  const run = startToy({ tunables: { 'Toy.SPEED': 4 } });
  expect(retune(run, { 'Toy.SPEED': 4, 'Gone.KEY': 1 })).toBeUndefined();
  expect(retune(run, { 'Toy.SPEED': 99 })?.data).toEqual({ 'Toy.SPEED': speed.default });
  expect(retune(run, {})?.data).toEqual({ 'Toy.SPEED': speed.default });
});
