import { sight } from '@fourship/core/sim';
import { PILOT_COLOURS } from '@fourship/core/view';
import { expect, test } from 'vitest';
import {
  drops,
  enemyKinds,
  field,
  FLASH_TICKS,
  Hazard,
  hazards,
  hulls,
  summonCommand,
  weapons,
} from '../../contract/index.ts';
import { BARE_HULL } from '../art/hulls.ts';
import { show } from '../view.fixture.ts';
import createWorldLayer from './world-layer.ts';

const [COLOUR, OPACITY, STAGE, FLASH] = [4, 7, 9, 10];
const [SPRITE, RADIUS] = [8, 9];
const unharmed = { 'Pilot.DAMAGE_TAKEN': 0 };
const fight = (steadyEnemies: number) => ({
  scenario: 'endless',
  crew: [{}, {}],
  tunables: unharmed,
  data: { survival: { steadyEnemies, startSecond: 700, width: 1600, height: 1200 } },
});
const colourOf = (instance: number[]) => instance.slice(COLOUR, COLOUR + 3);
const stored = (colour: readonly number[]) => colour.map(Math.fround);

test('a horde of any size and mix is one batch, and only what is in view is in it', () => {
  const { run, play, drawn, picture } = show(createWorldLayer, fight(4000));
  play(5);
  const largest = () => Math.max(...drawn().map(({ name, instances }) => (name === 'sprites' ? instances.length : 0)));
  const { count, x, y } = run.get(field).enemies;
  const inView = x.subarray(0, count).filter((value, row) => Math.abs(value) < 640 && Math.abs(y[row]) < 360).length;
  expect(inView).toBeGreaterThan(500);
  expect(largest()).toBeGreaterThanOrEqual(inView);
  expect(drawn().length).toBeLessThan(15);
  picture.pose.x = 5000;
  play(60);
  expect(largest()).toBe(0);
});

test('after a reset the same ticks draw the same picture, and drawing changes no run', () => {
  const { run, play, drawn, layer, moment, bots } = show(createWorldLayer, fight(150));
  const start = run.snapshot();
  play(90, bots());
  const [picture, hash] = [drawn(), run.hash()];
  play(40, bots());
  run.restore(start);
  layer.reset!(moment);
  play(90, bots());
  expect(drawn()).toEqual(picture);
  run.restore(start);
  const next = bots();
  for (let tick = 0; tick < 90; tick++) run.step(next());
  expect(run.hash()).toBe(hash);
  layer.hide!();
  expect(drawn()).toEqual([]);
});

test('what is out of sight leaves no trace in the picture', () => {
  const pictureWith = (total: boolean, secret: boolean) => {
    const simProvides = [sight.provide(() => ({ total, sees: (x: number) => total || x < 200 }))];
    const { run, play, drawn } = show(createWorldLayer, { simProvides });
    const rules = run.get(field);
    for (const kind of secret ? ['brood', 'warden'] : []) rules.spawn(kind, 560, 0);
    if (secret) rules.dropGem(500, 100, 3);
    rules.spawn('mote', -500, 0);
    play(10);
    return drawn();
  };
  expect(pictureWith(false, true)).toEqual(pictureWith(false, false));
  expect(pictureWith(true, true)).not.toEqual(pictureWith(true, false));
});

test('a lone ship has no tint, a crew wears its colours, and a downed ship is at 30%', () => {
  const solo = show(createWorldLayer);
  solo.play(1);
  expect(solo.instancesOf('solids').map(colourOf)).toEqual([stored(BARE_HULL)]);
  const { run, play, instancesOf } = show(createWorldLayer, { crew: [{}, {}, {}, {}] });
  run.pilots.slots[2].down = true;
  play(1);
  expect(instancesOf('solids').map(colourOf)).toEqual(PILOT_COLOURS.map(stored));
  expect(instancesOf('solids').map((ship) => ship[OPACITY])).toEqual(stored([1, 1, 0.3, 1]));
});

test('a ship unfolds as it gains levels', () => {
  const { run, play, instancesOf } = show(createWorldLayer);
  play(1);
  expect(instancesOf('solids')[0][STAGE]).toBe(0);
  run.get(field).ships[0].level = 30;
  play(120);
  expect(instancesOf('solids')[0][STAGE]).toBeCloseTo(3);
});

test.each([
  [true, 9],
  [false, 0],
])('with flashes %s, an enemy that is hit on every tick flashes %d times in three seconds', (flashes, expected) => {
  const { run, play, instancesOf, choices } = show(createWorldLayer);
  choices.flashes = flashes;
  const { enemies } = run.get(field);
  run.get(field).spawn('mote', -600, 0);
  const bright = Array.from({ length: 180 }, () => {
    enemies.flash[0] = FLASH_TICKS;
    enemies.x[0] = -600;
    play(1);
    return instancesOf('sprites').find(([x]) => x < -500)![FLASH] > 0.3;
  });
  expect(bright.filter((lit, frame) => lit && !bright[frame - 1])).toHaveLength(expected);
});

test('a web ripples only while a pilot is in it', () => {
  const { run, play, instancesOf } = show(createWorldLayer);
  const table = run.state(hazards);
  table.add();
  [table.effect[0], table.radius[0], table.life[0], table.x[0], table.x2[0]] = [Hazard.web, 90, 2000, 400, 400];
  const ripples = () => {
    const threads = () =>
      instancesOf('streaks')
        .filter((streak) => streak[8] === 2)
        .map((streak) => streak.slice(0, 4));
    play(60);
    const before = threads();
    expect(before.length).toBeGreaterThan(20);
    play(3);
    return String(threads()) !== String(before);
  };
  expect(ripples()).toBe(false);
  run.pilots.slots[0].x = 380;
  expect(ripples()).toBe(true);
});

test("every hull, weapon and enemy draws with finite numbers, a stranger's among them", () => {
  const gnat = {
    id: 'gnat',
    name: 'Gnat',
    description: '',
    behaviour: 'chase',
    hp: 9,
    speed: 9,
    radius: 9,
    damage: 1,
    xp: 1,
  };
  const simProvides = [enemyKinds.fill(gnat, { ...gnat, id: 'gnat-queen', phases: 2 })];
  const { run, play, drawn, driver, bots, layer, moment } = show(createWorldLayer, { simProvides, tunables: unharmed });
  const start = run.snapshot();
  const [kinds, ships] = [run.content(enemyKinds), run.content(hulls)];
  run.content(weapons).forEach(({ id }, index) => {
    run.restore(start);
    layer.reset!(moment);
    driver.send!(summonCommand.create({ what: 'weapon', id }, 0));
    driver.send!(summonCommand.create({ what: 'hull', id: ships[index % ships.length].id }, 0));
    run.get(field).spawn(kinds[index % kinds.length].id, 200, 0);
    const next = bots();
    for (let look = 0; look < 8; look++) {
      play(20, next);
      expect(
        drawn().filter(({ instances }) => !instances.flat().every(Number.isFinite)),
        id,
      ).toEqual([]);
    }
  });
});

test('an enemy that carries an element, and is cleared while a level-up holds the run, is not drawn', () => {
  const { run, play, driver, instancesOf } = show(createWorldLayer, { crew: [{ loadout: { firstWeapon: 'arc' } }] });
  const rules = run.get(field);
  rules.damage(rules.spawn('brood', -600, 0), 1, rules.readout(0).weapons[1]);
  const farOff = () => instancesOf('sprites').filter(([x]) => x < -550);
  play(1);
  expect(farOff()).toHaveLength(2);
  for (const what of ['card', 'clear'] as const) driver.send!(summonCommand.create({ what }, 0));
  play(1);
  expect([run.held, farOff()]).toEqual([true, []]);
});

test("an evolution's drop wears the icon of its weapon", () => {
  const { run, play, instancesOf } = show(createWorldLayer);
  const table = run.state(drops);
  for (const id of ['arc', 'tempest', 'beam']) {
    const drop = table.add();
    [table.x[drop], table.weapon[drop]] = [400, run.content(weapons).findIndex((row) => row.id === id)];
  }
  play(1);
  const icons = instancesOf('sprites').filter((sprite) => sprite[0] === 400 && sprite[RADIUS] === 12);
  const [arc, tempest, beam] = icons.map((sprite) => sprite[SPRITE]);
  expect([tempest === arc, tempest === beam]).toEqual([true, false]);
});
