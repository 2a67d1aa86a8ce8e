import { outfitters } from '@fourship/core/view';
import { expect, it } from 'vitest';
import { A } from '../input/couch.fixture.ts';
import { createTestGame, speed } from '../loop/game.fixture.ts';

const scenario = 'drift';

it.each([30, 60, 120, 144])('runs at the same speed on a %i Hz display', async (hertz) => {
  const { couch, frames, run } = await createTestGame();
  couch.start({ scenario });
  await frames(10 * hertz, 1 / hertz);
  expect(run().tick).toBe(600);
});

it('makes no burst of ticks after a minute without a frame', async () => {
  const { couch, frames, run } = await createTestGame();
  couch.start({ scenario });
  await frames(1, 60);
  await frames(10);
  expect(run().tick).toBeLessThanOrEqual(18);
});

it('starts with the gathered crew and their loadouts, and lets pilots join and leave in frames', async () => {
  const outfitter = { id: 'shop', provides: [outfitters.fill((_, player) => ({ hull: `hull ${player}` }))] };
  const { couch, crew, gather, plug, frames, run } = await createTestGame([outfitter]);
  gather(2);
  couch.start({ scenario, query: new URLSearchParams('bots=1&seed=5') });
  expect(run().setup).toMatchObject({ seed: 5, crew: [{ slot: 0 }, { loadout: { hull: 'hull 1' } }, { bot: true }] });
  plug(2).press(A);
  crew.remove(1);
  await frames(1);
  expect(run().pilots.present.map(({ slot }) => slot)).toEqual([0, 2, 3]);
});

it('replaces a bot with a person when the run is full', async () => {
  const { couch, controls, shell, frames, run } = await createTestGame();
  couch.start({ scenario, query: new URLSearchParams('bots=3') });
  controls.addArrowsPlayer();
  await frames(2);
  expect(run().pilots.slots.map(({ bot }) => bot)).toEqual([false, false, true, true]);
  expect([0, 1, 2].map((slot) => shell.driver?.isHuman(slot))).toEqual([true, true, false]);
});

it('keeps a bot in every empty seat of a scenario that asks for it', async () => {
  const { couch, controls, frames, run } = await createTestGame();
  const bots = () => run().pilots.present.filter(({ bot }) => bot).length;
  couch.start({ scenario: 'foursome' });
  expect(bots()).toBe(3);
  controls.addArrowsPlayer();
  await frames(2);
  expect(bots()).toBe(2);
  controls.removePlayer(1);
  await frames(2);
  expect([bots(), controls.players]).toEqual([3, [0]]);
});

it('says why a pilot could not join, and does not try again', async () => {
  const outfitter = { id: 'shop', provides: [outfitters.fill((_, player) => (player ? { hull: 'locked' } : {}))] };
  const { couch, controls, notices, frames } = await createTestGame([outfitter]);
  couch.start({ scenario });
  controls.addArrowsPlayer();
  await frames(5);
  expect([notices, controls.players]).toEqual([['That hull is locked.'], [0]]);
});

it('flies a solo run alone, and keeps the crew for the next', async () => {
  const { couch, controls, gather, frames, run } = await createTestGame();
  gather(2);
  couch.start({ scenario, solo: true });
  await frames(2);
  expect([run().pilots.present.length, controls.joinable]).toEqual([1, false]);
  couch.start({ scenario });
  expect([run().pilots.present.length, controls.joinable]).toEqual([2, true]);
});

it('starts from the live tunables, ignoring bad ones, and follows them in a frame', async () => {
  const { couch, publish, frames, run } = await createTestGame();
  publish({ 'Toy.SPEED': 3, 'Other.KEY': 1 });
  couch.start({ scenario });
  await frames(10);
  publish({ 'Toy.SPEED': 99 });
  expect(run().tuned(speed)).toBe(3);
  await frames(10);
  expect([run().setup.tunables, run().pilots.slots[0].x]).toEqual([{ 'Toy.SPEED': 3 }, 40]);
});

it('shows the results after a loss, keeps the crew to play again and releases it on the title', async () => {
  const { couch, controls, devices, gather, session, shell, stack, frames, run } = await createTestGame();
  gather(3);
  couch.start({ scenario, seed: 9 });
  devices.keyboard.press('KeyQ');
  await frames(200);
  expect([run().outcome, run().tick, stack.top?.screen.id]).toEqual(['lost', 1, 'results']);
  session.options?.again?.();
  expect([run().tick, run().setup.seed, run().pilots.present.length, stack.top]).toEqual([0, 9, 3, undefined]);
  shell.quit();
  expect([controls.players, stack.top?.screen.id]).toEqual([[0], 'title']);
});

it('takes a run over as it stands, with bots on the ships that nobody takes until somebody joins', async () => {
  const { couch, controls, shell, frames, run } = await createTestGame();
  couch.start({ scenario, query: new URLSearchParams('bots=1') });
  await frames(10);
  const underWay = run();
  shell.quit();
  couch.takeOver(underWay);
  expect([0, 1].map((slot) => shell.driver?.isHuman(slot))).toEqual([true, false]);
  controls.addArrowsPlayer();
  await frames(10);
  expect(shell.driver?.isHuman(1)).toBe(true);
  expect(run().pilots.present.map(({ x }) => x)).toEqual([20, 20]);
});

it('gives the ship that was being followed to whoever took over', async () => {
  const { couch, controls, gather, shell, run } = await createTestGame();
  couch.start({ scenario, query: new URLSearchParams('bots=3') });
  const underWay = run();
  shell.quit();
  const [, presser] = gather(2);
  couch.takeOver(underWay, 2);
  presser.tilt(1, 0);
  expect([controls.players, controls.read(2).moveX]).toEqual([[0, 2], 127]);
});

it.each([
  [{}, true],
  [{ toy: { rigged: true } }, false],
])('after a take-over of a run with the data %j, whether playing again is its own run is %s', async (data, own) => {
  const { couch, shell, run, session } = await createTestGame();
  couch.start({ scenario, data });
  const underWay = run();
  shell.quit();
  couch.takeOver(underWay);
  session.options!.again!();
  expect([run() === underWay, couch.started(run())]).toEqual([false, own]);
});
