import { parkCommand, ticksIn } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { togglesHolds } from '@fourship/kit/view';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { adviceFor } from './advice.ts';

async function flyEmptyMission(pilots: number, provides = []) {
  const { host, shell, controls } = await startTestGame({ sim: [survival], provides });
  controls.seat(Array(pilots).fill('pad'));
  host.get(couch).start({ scenario: 'mission', data: { survival: { schedule: 'none' } } });
  const driver = shell.driver!;
  const { run } = driver;
  return { shell, controls, driver, pilots: run.pilots.slots, advice: () => adviceFor(host, { run, driver }) };
}

test('a player who can revive is told who is down and which button to hold', async () => {
  const { pilots, controls, advice } = await flyEmptyMission(3);
  expect(advice()).toBe('');
  pilots[1].down = true;
  expect(advice()).toBe('P2 is down. Fly to the wreck and hold interact.');
  pilots[0].down = true;
  expect(advice()).toBe('P1 and P2 are down. Fly to a wreck and hold interact.');
  controls.removePlayer(2);
  expect(advice(), 'when only a bot is left flying').toBe('');
});

test('a player whose holds are toggles is told to press', async () => {
  const { pilots, advice } = await flyEmptyMission(2, [togglesHolds.provide(() => (slot) => slot === 0)]);
  pilots[1].down = true;
  expect(advice()).toBe('P2 is down. Fly to the wreck and press interact.');
  [pilots[0].down, pilots[1].down] = [true, false];
  expect(advice()).toBe('P1 is down. Fly to the wreck and hold interact.');
});

test('the last pilot down is told who the run waits for, and for how long', async () => {
  const { pilots, shell, driver, advice } = await flyEmptyMission(2);
  driver.send?.(parkCommand.create({ slot: 1, parked: true }));
  shell.advance(1);
  pilots[0].down = true;
  shell.advance(ticksIn(1.5));
  expect(advice()).toBe('P2 is away. The run is lost in 29 s unless somebody comes back.');
});
