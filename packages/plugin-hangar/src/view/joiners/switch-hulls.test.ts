import { ticksIn } from '@fourship/core/sim';
import { outfitters, type DeviceKind } from '@fourship/core/view';
import { Button, field } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { startHangar } from '../couch.fixture.ts';

async function twoPilots(second: DeviceKind = 'pad') {
  const { host, shell, controls, fly } = await startHangar(['pad', second]);
  const run = fly({ scenario: 'practice' });
  const loadoutOf = (player: number) => host.all(outfitters)[0](host, player);
  function hold(buttons: number, ticks = 20) {
    controls.inputs.splice(0, 2, { buttons }, { buttons });
    shell.advance(ticks);
  }
  return {
    run,
    controls,
    loadoutOf,
    hold,
    owned: loadoutOf(0).unlockedHulls as string[],
    flown: () => [0, 1].map((slot) => run.get(field).readout(slot).hull.id),
    /** A tick that observers did not see, as when a driver has jumped to a snapshot. */
    jump: () => run.step({ inputs: [], commands: [] }),
    press(button: number) {
      hold(0, 5);
      hold(button);
    },
  };
}

test('a co-pilot steps through the unlocked hulls, one for each press, while P1 and the clock go on', async () => {
  const { run, owned, flown, press } = await twoPilots();
  for (const next of [...owned.slice(1), owned[0]]) {
    press(Button.reload);
    expect(flown()).toEqual([owned[0], next]);
  }
  expect(run.time).toBe(run.tick);
});

test('after twelve seconds the button only reloads, even after a resync', async () => {
  const { owned, flown, press, hold, jump } = await twoPilots();
  hold(0, ticksIn(12) + 1);
  press(Button.reload);
  jump();
  press(Button.reload);
  expect(flown()[1]).toBe(owned[0]);
});

test('the second keyboard pilot switches with a fresh press of their confirm key', async () => {
  const { owned, flown, hold, press } = await twoPilots('arrows');
  hold(Button.interact);
  expect(flown()[1]).toBe(owned[0]);
  press(Button.interact);
  expect(flown()[1]).toBe(owned[1]);
});

test("a co-pilot's hull lasts into the next run, but not to the next person in their place", async () => {
  const { owned, press, loadoutOf, controls } = await twoPilots();
  press(Button.reload);
  expect(loadoutOf(1).hull).toBe(owned[1]);
  controls.removePlayer(1);
  expect(loadoutOf(1).hull).toBe(owned[0]);
});
