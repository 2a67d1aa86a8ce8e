import { joinCommand, ticksIn } from '@fourship/core/sim';
import { couch, observers, type DeviceKind } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { expect, test } from 'vitest';
import { Button, summonCommand } from '../../contract/index.ts';
import survival from '../../sim/index.ts';
import { playerIn, type JoinersParams } from './choosers.ts';
import followJoiners, { mayChoose } from './joiners.ts';

/** P1 flies, and P2 has just joined with a button held. */
async function afterJoining(device: DeviceKind = 'pad', held = 0) {
  const provides = [observers.fill({ load: () => import('./joiners.ts') })];
  const { host, shell, controls } = await startTestGame({ sim: [survival], provides });
  host.get(couch).start({ scenario: 'practice' });
  const { driver } = shell;
  function hold(buttons: number, ticks = 5) {
    controls.inputs.splice(0, 2, { buttons }, { buttons });
    shell.advance(ticks);
  }
  controls.seat(['pad', device]);
  driver!.send!(joinCommand.create({ slot: 1 }));
  hold(held);
  return {
    driver: driver!,
    hold,
    press: (button: number) => [hold(0), hold(button)],
    choosing: () => shell.screens.flatMap(({ options }) => options!.owners!()),
    done: () => (shell.screens[0].params as JoinersParams).done(1),
  };
}

test('a joiner opens their choices once, and P1 and the clock go on', async () => {
  const { driver, press, choosing, done } = await afterJoining();
  expect(choosing()).toEqual([]);
  press(Button.reload);
  expect(choosing()).toEqual([1]);
  done();
  press(Button.reload);
  expect([choosing(), driver.run.time]).toEqual([[], driver.run.tick]);
});

test.each([true, false])(
  'a pilot who is in the run when it is first shown may choose if they dropped in: %s',
  async (droppedIn) => {
    const { host, shell } = await startTestGame({ sim: [survival] });
    host.get(couch).start({ scenario: 'practice' });
    const driver = Object.assign(shell.driver!, { droppedIn });
    followJoiners(host)(driver.run)!.frame!({ inputs: [], commands: [] });
    expect(mayChoose({ run: driver.run, driver }, 0)).toBe(droppedIn);
  },
);

test('after twelve seconds the button only reloads, but choices that are open stay open', async () => {
  const [late, slow] = [await afterJoining(), await afterJoining()];
  slow.press(Button.reload);
  for (const { hold } of [late, slow]) hold(0, ticksIn(12));
  late.press(Button.reload);
  expect([late.choosing(), slow.choosing()]).toEqual([[], [1]]);
});

test('the second keyboard pilot needs a fresh press of their confirm key', async () => {
  const { press, choosing } = await afterJoining('arrows', Button.interact);
  expect(choosing()).toEqual([]);
  press(Button.interact);
  expect(choosing()).toEqual([1]);
});

test('the choices give way to anybody’s cards', async () => {
  const { driver, press, hold, choosing } = await afterJoining();
  press(Button.reload);
  driver.send!(summonCommand.create({ what: 'card' }, 0));
  hold(0);
  expect(choosing()).toEqual([]);
});

test('a joiner’s choices are their own, even in a room that has given them a lower slot than the first player’s', async () => {
  const { driver } = await afterJoining();
  const inRoom = { ...driver, localPilots: [1, 0] };
  expect([driver, inRoom].map((one) => playerIn(0, one, [0, 1]))).toEqual([0, 1]);
});
