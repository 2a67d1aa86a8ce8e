import { createRunNotes, gameSpeed, runNotes, wasSlowed } from '@fourship/kit/view';
import { expect, it } from 'vitest';
import { createTestGame } from './game.fixture.ts';

async function flying() {
  const pace = { speed: 1 };
  const provides = [gameSpeed.provide(() => () => pace.speed), runNotes.provide(createRunNotes)];
  const game = await createTestGame([{ id: 'slow', provides }]);
  game.couch.start({ scenario: 'drift' });
  return { ...game, pace, slowed: () => wasSlowed(game.host, game.run()) };
}

it('slows a local run, and remembers that at full speed and in its stored notes, but not for the next run', async () => {
  const { frames, run, pace, slowed, host, couch } = await flying();
  await frames(10, 0.1);
  expect([run().tick, slowed()]).toEqual([60, false]);
  pace.speed = 0.5;
  await frames(10, 0.1);
  pace.speed = 1;
  await frames(10, 0.1);
  expect([run().tick, slowed()]).toEqual([150, true]);

  const stored = JSON.stringify(host.get(runNotes).all(run()));
  couch.start({ scenario: 'drift' });
  expect(slowed()).toBe(false);
  host.get(runNotes).restore(run(), JSON.parse(stored));
  expect(slowed()).toBe(true);
});

it('leaves a run that cannot be paused, as in a room, its own time', async () => {
  const { frames, run, pace, slowed, shell } = await flying();
  pace.speed = 0.5;
  shell.play(shell.driver!, { observed: true, pausable: false });
  await frames(10, 0.1);
  expect([run().tick, slowed()]).toEqual([60, false]);
});
