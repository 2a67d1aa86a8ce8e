import { expect, it } from 'vitest';
import { createTestCouch } from './couch.fixture.ts';

it('swaps devices when a pilot moves to one that another has', () => {
  const { gather, crew, devices, keyboard } = createTestCouch();
  crew.settle(keyboard);
  gather(1);
  const [pad] = devices.poller.pads;
  crew.move(1, keyboard);
  expect([crew.playerOf(pad), crew.playerOf(keyboard), crew.playerOf(devices.touch)]).toEqual([0, 1, 0]);
});

it('frees the pad of a pilot who moves to a free device', () => {
  const { gather, crew, devices, arrows } = createTestCouch();
  gather(2);
  crew.move(1, arrows);
  expect(devices.poller.pads.map((pad) => crew.playerOf(pad))).toEqual([0, undefined]);
});

it('lets P1 leave when somebody stays, but never the last person', () => {
  const { crew, arrows } = createTestCouch();
  crew.addBot();
  crew.remove(0);
  expect(crew.players).toEqual([0]);
  crew.join(arrows);
  crew.remove(0);
  expect(crew.players).toEqual([2]);
});

it('gives a bot’s place to a person only when no other is free', () => {
  const { crew, arrows, devices } = createTestCouch();
  crew.addBot();
  crew.addBot();
  expect([crew.join(arrows), crew.join(devices.touch)]).toEqual([3, 1]);
});

it('moves the players onto the ships of a run that is taken over, and offers the rest to joiners first', () => {
  const { crew, arrows } = createTestCouch();
  crew.fitTo([1, 3]);
  expect(crew.seats.map((seat) => seat?.kind)).toEqual([undefined, 'player', undefined, 'stand-in']);
  expect(crew.join(arrows)).toBe(3);
});

it('releases every pad on a reset', () => {
  const { gather, crew, devices } = createTestCouch();
  gather(3);
  crew.reset();
  expect(crew.players).toEqual([0]);
  expect(devices.poller.pads.map((pad) => crew.playerOf(pad))).toEqual([undefined, undefined, undefined]);
});
