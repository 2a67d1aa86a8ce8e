import { autopilotFrames, createRun, createSetup } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { Button, field, FROZEN_ABOVE, gems, hostileShots, reacted } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { LINKS } from './cards/rows.ts';
import { linkDrones } from './drones.ts';
import { fly as flyLinked, PAIR, rockAt } from './flight.fixture.ts';
import links from './index.ts';

/** No line here is ever taut, so each card does its plain work. */
const fly = (ids, places, options) => flyLinked(ids, places, { ...options, tunables: { 'Links.TAUT_LENGTH': 1200 } });

test('a cutting line hurts what is on it, between screens, and nothing beside it', () => {
  const { step, target } = fly(['cutting-line']);
  const [on, beside] = [target(0, 5), target(0, 60)];
  step(60);
  expect([on.lost(), beside.lost()]).toEqual([70, 0]);
});

test.each([
  [
    'the pilots are too far apart',
    [
      [-300, 0],
      [300, 0],
    ],
    [],
  ],
  ['a solid is between them', PAIR, [rockAt(100, 0)]],
])('there is no line while %s', (_, places, more) => {
  const { step, target } = fly(['cutting-line'], places, { more });
  const on = target(-50, 0);
  step(30);
  expect(on.lost()).toBe(0);
});

test('a lone pilot tows a drone, whose line cuts behind them', () => {
  const { run, step, target } = fly(['cutting-line'], [[0, 0]]);
  step(120);
  const behind = target(0, 100);
  step(30);
  expect(run.state(linkDrones).count).toBe(1);
  expect(behind.lost()).toBeGreaterThan(0);
});

test('a drone stands in only while the teammate is down', () => {
  const { run, game, pilots, step } = fly(['cutting-line']);
  expect(run.state(linkDrones).count).toBe(0);
  game.harm(pilots[1], 1000);
  step(1);
  expect(run.state(linkDrones).count).toBe(1);
  game.revive(pilots[1]);
  step(1);
  expect(run.state(linkDrones).count).toBe(0);
});

test("a conduit carries the teammate's element to the gun's target, where it reacts with the pilot's own", () => {
  const duets = (ids) => {
    const loadouts = [{ firstWeapon: 'beam' }, { firstWeapon: 'blades' }];
    const { run, step, target } = fly(ids, PAIR, { loadouts });
    target(-200, -120);
    let count = 0;
    for (let tick = 0; tick < 120; tick++) {
      step(1, { buttons: Button.autoAim });
      if (run.events(reacted).count > 0 && run.events(reacted).at(0).partner !== run.events(reacted).at(0).pilot)
        count++;
    }
    return count;
  };
  expect(duets([])).toBe(0);
  expect(duets(['conduit'])).toBeGreaterThan(0);
});

test('a bulwark line stops a hostile shot that crosses it, and not one that goes round', () => {
  const { run, step } = fly(['bulwark-line']);
  const shots = run.state(hostileShots);
  for (const x of [0, 300]) {
    const shot = shots.add();
    [shots.x[shot], shots.y[shot], shots.vy[shot], shots.life[shot]] = [x, -100, 400, 200];
  }
  step(40);
  expect([shots.count, shots.x[0]]).toEqual([1, 300]);
});

test('a lifeline repairs both ends while it is stretched, and neither while it is slack', () => {
  const gained = (places) => {
    const { game, step } = fly(['lifeline'], places);
    for (const ship of game.ships) ship.hp = 10;
    step(120);
    return game.ships.slice(0, 2).map(({ hp }) => Number((hp - 10).toFixed(1)));
  };
  expect(gained(PAIR)).toEqual([2.2, 2.2]);
  expect(
    gained([
      [0, 0],
      [100, 0],
    ]),
  ).toEqual([0, 0]);
});

test('a slingshot carries either pilot past the other when they warp along the line, and only then', () => {
  const warp = (slot, input) => {
    const { pilots, step, target } = fly(['slingshot']);
    const between = target(0, 30);
    step(1, ...[0, 1].map((each) => (each === slot ? { ...input, buttons: Button.warp } : {})));
    step(45);
    return { x: pilots[slot].x, y: pilots[slot].y, lost: between.lost() };
  };
  expect(warp(0, { moveX: 127 })).toMatchObject({ lost: 60 });
  expect(warp(0, { moveX: 127 }).x).toBeGreaterThan(300);
  expect(warp(1, { moveX: -127 }).x).toBeLessThan(-300);
  const across = warp(0, { moveY: 127 });
  expect(across.lost).toBe(0);
  expect(across.y).toBeLessThan(300);
});

test('a frost wire freezes what touches it, then lets it thaw', () => {
  const { game, step, target } = fly(['frost-wire']);
  const [on, beside] = [target(0, 0), target(0, 60)];
  step(8);
  expect(game.enemies.chill[on.row]).toBeGreaterThan(FROZEN_ABOVE);
  expect(game.enemies.chill[beside.row]).toBe(0);
  step(80);
  expect(game.enemies.chill[on.row]).toBeLessThanOrEqual(FROZEN_ABOVE);
});

test('a trawl brings in a gem that no pilot could reach, and makes it worth more', () => {
  const fetch = (ids) => {
    const { run, game, step } = fly(ids);
    game.dropGem(0, 80, 4);
    step(6);
    return [run.state(gems).pulled[0], run.state(gems).value[0]];
  };
  expect(fetch([])).toEqual([0, 4]);
  expect(fetch(['trawl'])).toEqual([1, 5]);
});

test("a prism line doubles a teammate's shot that passes through it, once", () => {
  const { game, step, target } = fly(['prism-line']);
  const [beyond, short] = [target(0, 120), target(50, -30)];
  const gun = game.readout(1).weapons[0];
  for (const x of [0, 50]) game.shoot(gun, x, -100, Math.PI / 2);
  step(40);
  expect([beyond.lost(), short.lost()]).toEqual([gun.damage * 2, gun.damage]);
});

test('a relay charge bursts at the far end and then at home, harder on a longer line', () => {
  const bursts = (half) => {
    const { step, target } = fly(
      ['relay-charge'],
      [
        [-half, 0],
        [half, 0],
      ],
    );
    const ends = [target(-half, 70), target(half, 70)];
    step(80);
    const first = ends.map(({ lost }) => lost());
    step(75);
    return [first, ends.map(({ lost }) => lost())];
  };
  expect(bursts(125)).toEqual([
    [0, 26],
    [26, 26],
  ]);
  expect(bursts(250)[0]).toEqual([0, 52]);
});

test.each([
  [
    'three',
    [
      [-200, -100],
      [200, -100],
      [0, 200],
    ],
  ],
  [
    'four',
    [
      [-150, -150],
      [150, -150],
      [150, 150],
      [-150, 150],
    ],
  ],
])('%s pilots with a kill box strike what they enclose, once for each charge', (_, places) => {
  const { step, target } = fly(['kill-box'], places);
  const [inside, outside] = [target(10, -40), target(0, -220)];
  step(120);
  expect([inside.lost(), outside.lost()]).toEqual([45, 0]);
});

test('drones make up the corners of a lone pilot’s kill box', () => {
  const { step, target } = fly(['kill-box'], [[0, 0]]);
  const inside = target(0, 100);
  step(120);
  expect(inside.lost()).toBe(45);
});

test('links are dealt in a mission, unless their weight is 0', () => {
  const dealt = (weight) => {
    const plugins = [survival, links];
    const run = createRun(
      plugins,
      createSetup(plugins, { seed: 1, scenario: 'mission', tunables: { 'Links.CARD_WEIGHT': weight } }),
    );
    run.get(field).grantCard(run.pilots.slots[0]);
    run.step({ inputs: [], commands: [] });
    return run
      .get(field)
      .offer(0)
      .cards.filter(({ row }) => LINKS.some(({ id }) => id === row.id)).length;
  };
  expect(dealt(40)).toBeGreaterThan(0);
  expect(dealt(0)).toBe(0);
});

test('each pilot of a mission is offered links alone, again and again until their rack is full', () => {
  const plugins = [survival, links];
  const tunables = { 'Links.OFFER_INTERVAL': 1, 'Links.CARD_WEIGHT': 0 };
  const run = createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'mission', crew: [{}, {}], tunables }));
  const nextFrame = autopilotFrames(run);
  const offers = [];
  while (run.time < 300) {
    run.step(nextFrame());
    if (run.held) offers.push([run.time, run.get(field).offer(0)?.reward, run.get(field).offer(1)?.reward]);
  }
  expect(offers).toEqual([9, 69, 129].map((time) => [time, 'Link', 'Link']));
});

test('the plugin is deterministic, and declares all of its state', () => {
  const request = {
    plugin: 'links',
    scenario: 'mission',
    crew: [{}, {}],
    ticks: 1200,
    tunables: { 'Links.CARD_WEIGHT': 40 },
  };
  expect(checkConformance([survival, links], request)).toEqual([]);
});
