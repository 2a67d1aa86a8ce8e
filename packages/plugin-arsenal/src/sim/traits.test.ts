import { Button, drops, Drop, gems, reacted } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { AIM_RIGHT, range } from './range.fixture.ts';

test('a Taurus throws enemies off its prow only after a straight run', () => {
  const { step, spawn } = range({ hull: 'taurus' });
  const [early, late] = [spawn(40, 30), spawn(300, 30)];
  step(90, { moveX: 127 });
  expect([early.lost, late.lost > 0, late.y > 40]).toEqual([0, true, true]);
});

test('a Janus fires its gun backwards too, for no more ammunition, and keeps its aim', () => {
  const { step, spawn, ship } = range({ hull: 'janus', gun: 'sabre' });
  const [ahead, behind] = [spawn(100, 0), spawn(-100, 0)];
  step(1, AIM_RIGHT);
  expect(ahead.lost).toBeGreaterThan(0);
  expect([behind.lost, ship.ammo, ship.aimX]).toEqual([ahead.lost, 5, 1]);
});

test('an Anvil never reloads and slows what is near, until it moves', () => {
  const { step, spawn, ship } = range({ hull: 'anvil' });
  const near = spawn(-100, 0);
  for (let tick = 0; tick < 400; tick++) {
    step(1, AIM_RIGHT);
    expect(ship.reloadLeft).toBe(0);
  }
  expect(near.chill).toBeGreaterThan(0);
  step(40, { ...AIM_RIGHT, moveY: 20 });
  expect([ship.reloadLeft > 0, near.chill]).toEqual([true, 0]);
});

test('a drop drifts to a Magpie, and its warp hauls in far gems', () => {
  const { step, run, field } = range({ hull: 'magpie' });
  const lying = run.state(drops);
  const drop = lying.add();
  [lying.x[drop], lying.kind[drop]] = [400, Drop.repair];
  field.dropGem(-350, 0, 1);
  step(160);
  expect([lying.count, run.state(gems).pulled[0]]).toEqual([0, 0]);
  step(1, { buttons: Button.warp });
  expect(run.state(gems).pulled[0]).toBe(1);
});

test('a Revenant’s warp undoes most of a fresh hit, and none of an old one', () => {
  const lostAfter = (ticks) => {
    const { step, spawn, ship, field } = range({ hull: 'revenant' });
    const full = ship.hp;
    const mote = spawn(0, 0, 'mote');
    step();
    const wound = full - ship.hp;
    field.dismiss(mote.row);
    step(ticks);
    step(1, { buttons: Button.warp });
    return (full - ship.hp) / wound;
  };
  expect(lostAfter(30)).toBeCloseTo(0.3);
  expect(lostAfter(90)).toBe(1);
});

test('a Crucible’s coat lets a single element react', () => {
  const reactions = (hull) => {
    const { step, spawn, run } = range({ hull, firstWeapon: 'arc' });
    spawn(100, 0);
    let seen = 0;
    for (let tick = 0; tick < 100; tick++, seen += run.events(reacted).count) step();
    return seen;
  };
  expect([reactions('kestrel'), reactions('crucible') > 0]).toEqual([0, true]);
});
