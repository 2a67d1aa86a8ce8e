import { Button, FROZEN_ABOVE, gems, hostileShots } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { fly, rockAt } from './flight.fixture.ts';

const apart = (length) => [-1, 1].map((side) => [(side * length) / 2, 0]);
const [SLACK, HALF_TAUT, TAUT] = [130, 195, 260].map(apart);

/** What a target at each place loses in two seconds. */
function losses(ids, places, spots, options) {
  const { step, target } = fly(ids, places, options);
  const targets = spots.map(([x, y]) => target(x, y));
  step(120);
  return targets.map(({ lost }) => lost());
}

test('a cutting line cuts deeper as it is pulled taut, and no deeper after that', () => {
  const tunables = { 'Links.ECHO_RANGE': 0 };
  const cut = (places) => losses(['cutting-line'], places, [[0, 0]], { tunables })[0];
  expect([SLACK, HALF_TAUT, TAUT, apart(500)].map(cut)).toEqual([140, 420, 700, 700]);
});

test('echoes sweep both sides of a line, as far out as its tension sends them', () => {
  const spots = [100, -100, 300, -300, 400].map((y) => [0, y]);
  const swept = (places) => losses(['cutting-line'], places, spots).map((lost) => lost > 0);
  expect(swept(SLACK)).toEqual([false, false, false, false, false]);
  expect(swept(HALF_TAUT)).toEqual([true, true, false, false, false]);
  expect(swept(TAUT)).toEqual([true, true, true, true, false]);
});

test('a solid shelters what is behind it from an echo', () => {
  const spots = [300, -300].map((y) => [0, y]);
  expect(losses(['cutting-line'], TAUT, spots, { more: [rockAt(0, 150)] })).toEqual([0, 70]);
});

test('a drone gives its line no tension, however long it is', () => {
  const tunables = { 'Links.DRONE_ROPE': 300 };
  const { step, target } = fly(['cutting-line'], [[0, 0]], { tunables });
  step(180);
  const [on, beside] = [target(0, 150), target(100, 150)];
  step(60);
  expect([on.lost(), beside.lost()]).toEqual([70, 0]);
});

test('echoes freeze, trawl and stop shots as their line does', () => {
  const swept = (places) => {
    const { run, game, step, target } = fly(['frost-wire', 'trawl', 'bulwark-line'], places);
    const { row } = target(0, 150);
    game.dropGem(0, -280, 4);
    const shots = run.state(hostileShots);
    const shot = shots.add();
    [shots.y[shot], shots.life[shot]] = [200, 200];
    step(55);
    return [game.enemies.chill[row] > FROZEN_ABOVE, run.state(gems).value[0] > 4, shots.count === 0];
  };
  expect([swept(SLACK), swept(TAUT)]).toEqual([Array(3).fill(false), Array(3).fill(true)]);
});

test('a prism line doubles a shot that overtakes its echo, once', () => {
  const { game, step, target } = fly(['prism-line'], TAUT);
  const beyond = target(0, 300);
  const gun = game.readout(1).weapons[0];
  step(20);
  game.shoot(gun, 0, 30, Math.PI / 2);
  step(35);
  expect(beyond.lost()).toBe(gun.damage * 2);
});

test('a taut bulwark line softens a hit on its pilot', () => {
  const suffered = (places) => {
    const { game, pilots, step } = fly(['bulwark-line'], places);
    step(1);
    const { hp } = game.ships[0];
    game.harm(pilots[0], 50);
    return hp - game.ships[0].hp;
  };
  expect([SLACK, HALF_TAUT, TAUT].map(suffered)).toEqual([50, 40, 30]);
});

test('a taut lifeline repairs both ends three times as fast', () => {
  const { game, step } = fly(['lifeline'], TAUT);
  for (const ship of game.ships) ship.hp = 10;
  step(120);
  expect(game.ships.slice(0, 2).map(({ hp }) => hp.toFixed(1))).toEqual(['16.6', '16.6']);
});

test('a taut slingshot hits three times as hard', () => {
  const { step, target } = fly(['slingshot'], apart(400));
  const between = target(0, 30);
  step(1, { moveX: 127, buttons: Button.warp }, {});
  expect(between.lost()).toBe(180);
});

test('a taut relay charge bursts wider', () => {
  const reaches = (places) => losses(['relay-charge'], places, [[places[1][0], 280]])[0] > 0;
  expect([SLACK, TAUT].map(reaches)).toEqual([false, true]);
});

test('a taut kill box strikes twice as hard, and spills over its sides but not through a solid', () => {
  const corners = [...TAUT, [0, 200]];
  const spots = [50, -250, -320].map((y) => [0, y]);
  expect(losses(['kill-box'], corners, spots)).toEqual([90, 90, 0]);
  expect(losses(['kill-box'], corners, spots, { more: [rockAt(0, -120)] })).toEqual([90, 0, 0]);
});
