import { ticksIn } from '@fourship/core/sim';
import { couch, menuEntries } from '@fourship/core/view';
import { afterEach, expect, it, vi } from 'vitest';
import { drift } from '../../sim/drift.fixture.ts';
import { openTab } from '../tab.fixture.ts';
import { rewind } from './rewind.ts';

afterEach(() => void vi.unstubAllGlobals());

/** Bots fly until the run is lost at this game time. Returns the hash with which each time was first reached. */
async function loseAt(end: number) {
  const tab = await openTab({
    sim: [drift({ extra: (context) => void (context.time === end && context.end('lost')) })],
  });
  tab.host.get(couch).start({ scenario: 'mission' });
  vi.spyOn(tab.controls, 'players', 'get').mockReturnValue([]);
  const { run } = tab.shell.driver!;
  const hashes = new Map([[0, run.hash()]]);
  while (run.outcome === 'running') {
    tab.shell.advance(1);
    if (!hashes.has(run.time)) hashes.set(run.time, run.hash());
  }
  const buttons = () =>
    tab.host
      .all(menuEntries)
      .flatMap((entry) => (entry.testId === 'rewind' && entry.when!(tab.host) ? entry.label : []));
  return { ...tab, hashes, buttons, run: () => tab.shell.driver!.run };
}

it.each([
  [1234, 1234 - ticksIn(10)],
  [700, 100],
  [250, 0],
])('rewinds a run that ended at %i to the very state that it had at %i', async (end, time) => {
  const { host, hashes, run } = await loseAt(end);
  await rewind(host);
  expect([run().time, run().hash(), run().outcome]).toEqual([time, hashes.get(time), 'running']);
});

it('is practice that nobody observes, and can be tried again from the same moment', async () => {
  const { host, shell, storage, runs, hashes, buttons, run } = await loseAt(950);
  expect(buttons()).toEqual(['Rewind 10 s']);
  await rewind(host);
  expect([shell.options!.observed, host.get(couch).started(run()), shell.driver!.runId]).toEqual([
    false,
    false,
    undefined,
  ]);
  shell.advance(900);
  expect([run().outcome, buttons()]).toEqual(['lost', ['Rewind again']]);
  expect([(await runs()).length, await storage.keys('replay/states/')]).toEqual([1, []]);
  await rewind(host);
  expect(run().hash()).toBe(hashes.get(350));
});

it('stays in a room when the player will not leave it', async () => {
  const { host, shell, run } = await loseAt(100);
  shell.guardLeaving(() => ({ title: 'Leave the room?', action: 'Leave' }));
  const asking = rewind(host);
  shell.answer(false);
  await asking;
  expect(run().outcome).toBe('lost');
});
