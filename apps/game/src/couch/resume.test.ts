import { createRun, createSetup } from '@fourship/core/sim';
import { outfitters } from '@fourship/core/view';
import { expect, it } from 'vitest';
import { A } from '../input/couch.fixture.ts';
import { createTestGame, speed, toy } from '../loop/game.fixture.ts';

type Game = Awaited<ReturnType<typeof createTestGame>>;

/** What a page keeps of the run on show, and a function that gives it to another. */
function save({ couch, run, shell }: Game) {
  const [seating, snapshot, { setup }] = [structuredClone(couch.seating()!), run().snapshot(), run()];
  const { runId } = shell.driver!;
  return (game: Game, practice = false) =>
    game.couch.resume(createRun([toy], setup, snapshot), seating, practice ? undefined : runId);
}

const seatsOf = ({ crew }: Game) =>
  crew.seats.map((seat) => seat?.device?.identities?.[0][0] ?? seat?.device?.kind ?? seat?.kind);

it('gives each pad its own ship back, whichever pressed Continue, and leaves the bot its own', async () => {
  const before = await createTestGame();
  before.gather(3);
  before.couch.start({ scenario: 'drift', query: new URLSearchParams('bots=1') });
  const after = await createTestGame();
  after.plug(1).press(A);
  save(before)(after);
  expect(seatsOf(after)).toEqual(['stand-in', '1', 'stand-in', 'bot']);
  after.plug(2).press(A);
  after.plug(0).press(A);
  await after.frames(2);
  expect(seatsOf(after)).toEqual(['0', '1', '2', 'bot']);
  expect(after.run().pilots.present.map(({ joinOrder }) => joinOrder)).toEqual([1, 2, 3, 4]);
  expect([after.shell.driver!.runId, after.couch.started(after.run())]).toEqual([before.shell.driver!.runId, true]);
});

it('keeps the first ship for its own pad when Continue was clicked', async () => {
  const before = await createTestGame();
  before.gather(2);
  before.couch.start({ scenario: 'drift' });
  const after = await createTestGame();
  save(before)(after);
  after.plug(1).press(A);
  after.plug(0).press(A);
  expect(seatsOf(after)).toEqual(['0', '1', undefined, undefined]);
});

it('seats both keyboard pilots at once, and a newcomer beside the crew and not in a bot’s ship', async () => {
  const before = await createTestGame();
  before.controls.addArrowsPlayer();
  before.couch.start({ scenario: 'drift', query: new URLSearchParams('bots=1') });
  const [after, crowded] = [await createTestGame(), await createTestGame()];
  save(before)(after);
  expect(seatsOf(after)).toEqual(['keyboard', 'arrows', 'bot', undefined]);
  crowded.gather(3);
  save(before)(crowded);
  expect(seatsOf(crowded)).toEqual(['0', '1', 'bot', '2']);
});

it('hides practice from observers, and plays again as the run that it came from would', async () => {
  const game = await createTestGame();
  game.couch.start({ scenario: 'drift', seed: 9, solo: true });
  save(game)(game, true);
  expect([game.session.options!.observed, game.couch.started(game.run())]).toEqual([false, false]);
  game.session.options!.again!();
  expect([game.run().setup.seed, game.couch.started(game.run()), game.controls.joinable]).toEqual([9, true, false]);
});

it('goes on with a seating that cannot be read, and gives none for the console’s trial', async () => {
  const { couch, run, shell } = await createTestGame();
  couch.start({ scenario: 'drift', query: new URLSearchParams('embedded') });
  expect(couch.seating()).toBeUndefined();
  couch.resume(run(), { pilots: 7 }, 'couch/1');
  expect(shell.driver!.isHuman(0)).toBe(true);
});

it('plays again without a choice that has been switched off meanwhile, and says so by name', async () => {
  const { couch, notices, publish, run, session } = await createTestGame();
  couch.start({ scenario: 'drift', options: { track: 'ice', laps: 3 } });
  publish({ 'Switch.mode.race': 0 });
  session.options!.again!();
  expect([run().setup.options, notices]).toEqual([{ laps: 3 }, ['Black ice is switched off for now. Track: Tarmac.']]);
});

it('flies a pinned setup with no loadout, publish or joiner, even after a reload', async () => {
  const outfitter = { id: 'shop', provides: [outfitters.fill(() => ({ hull: 'bought' }))] };
  const setup = createSetup([toy], { seed: 5, scenario: 'drift', data: { pinned: {} }, tunables: { 'Toy.SPEED': 2 } });
  const [before, after] = [await createTestGame([outfitter]), await createTestGame([outfitter])];
  before.gather(1);
  before.couch.start({ scenario: 'drift', setup });
  expect(before.run().setup).toEqual({ ...setup, crew: [{ slot: 0, bot: false }] });
  save(before)(after);
  after.plug(0).press(A);
  for (const game of [before, after]) {
    game.publish({ 'Toy.SPEED': 3 });
    game.plug(1).press(A);
    await game.frames(2);
    expect([game.run().tuned(speed), game.run().pilots.present.length]).toEqual([2, 1]);
  }
});

it('gives another pad the ship of one that has not come back to a pinned run, and adds no pilot', async () => {
  const [before, after] = [await createTestGame(), await createTestGame()];
  before.gather(2);
  before.couch.start({
    scenario: 'drift',
    setup: createSetup([toy], { seed: 5, scenario: 'drift', data: { pinned: {} } }),
  });
  after.plug(0).press(A);
  save(before)(after);
  for (const pad of [2, 3]) after.plug(pad).press(A);
  await after.frames(2);
  expect([seatsOf(after), after.run().pilots.present.length]).toEqual([['0', '2', undefined, undefined], 2]);
});
