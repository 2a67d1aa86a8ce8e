import { Button, NEUTRAL_INPUT, ticksIn } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { sitDown } from '../couch.fixture.ts';
import switchHulls from './switch-hulls.ts';

function twoPilots(options) {
  const couch = sitDown(switchHulls, { pilots: 2, request: { scenario: 'practice' }, ...options });
  const hold = (button, ticks = 20) => couch.step(ticks, Array(2).fill({ ...NEUTRAL_INPUT, buttons: button }));
  return {
    ...couch,
    owned: couch.loadoutOf(0).unlockedHulls,
    flown: () => [0, 1].map((slot) => couch.run.get(field).readout(slot).hull.id),
    hold,
    press(button) {
      couch.step(5);
      hold(button);
    },
  };
}

test('a co-pilot steps through the unlocked hulls, one for each press, while P1 and the clock go on', () => {
  const { run, owned, flown, press } = twoPilots();
  for (const next of [...owned.slice(1), owned[0]]) {
    press(Button.reload);
    expect(flown()).toEqual([owned[0], next]);
  }
  expect(run.time).toBe(run.tick);
});

test('after twelve seconds the button only reloads, even after a resync', () => {
  const { owned, flown, press, step, watchAfresh } = twoPilots();
  step(ticksIn(12) + 1);
  press(Button.reload);
  watchAfresh();
  press(Button.reload);
  expect(flown()[1]).toBe(owned[0]);
});

test('the second keyboard pilot switches with a fresh press of their confirm key', () => {
  const { owned, flown, hold, press } = twoPilots({ device: 'arrows' });
  hold(Button.interact);
  expect(flown()[1]).toBe(owned[0]);
  press(Button.interact);
  expect(flown()[1]).toBe(owned[1]);
});

test("a co-pilot's hull lasts into the next run, but not to the next person in their place", () => {
  const { owned, press, loadoutOf, devices } = twoPilots();
  press(Button.reload);
  expect(loadoutOf(1).hull).toBe(owned[1]);
  devices.players = [0];
  devices.changed();
  expect(loadoutOf(1).hull).toBe(owned[0]);
});
