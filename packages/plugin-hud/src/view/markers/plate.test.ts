import type { Driver } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { nameOver, raiseClear } from './plate.ts';

test('in a room, the ships of other screens have their names over them, and a bot’s has “Bot”', async () => {
  const { host, shell, controls } = await startTestGame({ sim: [survival] });
  controls.seat(['pad', 'pad', 'pad', 'pad']);
  host.get(couch).start({ scenario: 'mission' });
  const { run } = shell.driver!;
  run.pilots.slots[2].bot = true;
  const driver: Driver = {
    ...shell.driver!,
    localPilots: [0],
    isHuman: (slot) => slot === 0,
    nameOf: (slot) => ['Ada', 'Bo'][slot],
  };
  expect([0, 1, 2, 3].map((slot) => nameOver({ run, driver }, slot))).toEqual(['', 'Bo', 'Bot', '']);
});

test('the plates of ships in a heap are stacked, and one that is apart stays put', () => {
  const plates = [];
  const feet = [
    [100, 100],
    [104, 96],
    [98, 103],
    [300, 100],
  ].map(([x, y]) => ({ x, y }));
  for (const foot of feet) plates.push(raiseClear(foot, 10, '', plates));
  expect(feet.map(({ y }) => y)).toEqual([100, 89, 78, 100]);
});
