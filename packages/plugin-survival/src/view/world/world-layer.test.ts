import { BRAND, sight } from '@fourship/core/sim';
import { PILOT_COLOURS, viewSizeFor } from '@fourship/core/view';
import { arena, openArena } from '@fourship/kit/sim';
import { expect, onTestFinished, test } from 'vitest';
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

test('a horde of any size and mix is one batch, and only what is in view is in it', async () => {
  const { run, play, drawn, stage } = await show(createWorldLayer, fight(4000));
  play(5);
  const largest = () => Math.max(...drawn().map(({ name, instances }) => (name === 'sprites' ? instances.length : 0)));
  const { count, x, y } = run.get(field).enemies;
  const inView = x.subarray(0, count).filter((value, row) => Math.abs(value) < 640 && Math.abs(y[row]) < 360).length;
  expect(inView).toBeGreaterThan(500);
  expect(largest()).toBeGreaterThanOrEqual(inView);
  expect(drawn().length).toBeLessThan(15);
  stage.pose.x = 5000;
  play(60);
  expect(largest()).toBe(0);
});

test.each([
  [32 / 9, 1, 1],
  [32 / 9, 0.5, 4],
  [9 / 21, 0.7, 2],
])('at aspect %d and zoom %d, the crowd fades in and never appears (crew of %i)', async (aspect, zoom, length) => {
  const request = { scenario: 'endless', crew: Array.from({ length }, () => ({})), tunables: unharmed };
  const { run, play, instancesOf, stage } = await show(createWorldLayer, {
    ...request,
    data: { survival: { startSecond: 200 } },
  });
  Object.assign(stage, { view: viewSizeFor(aspect) }).pose.zoom = zoom;
  const { enemies } = run.get(field);
  const opacitiesOf = (rows: number[]) => {
    const sprites = instancesOf('sprites');
    return rows.map((row) => sprites.find(([x, y]) => x === enemies.x[row] && y === enemies.y[row])?.[OPACITY] ?? 0);
  };
  const entering = Array.from({ length: 10 }, () => {
    const before = enemies.count;
    play(6);
    return opacitiesOf(Array.from({ length: enemies.count - before }, (_, at) => before + at));
  }).flat();
  expect(entering.length).toBeGreaterThan(12);
  expect(Math.max(...entering)).toBeLessThan(0.06);
  play(240);
  expect(opacitiesOf([0, 1, 2, 3, 4, 5])).toContain(1);
});

test('after a reset the same ticks draw the same picture, and drawing changes no run', async () => {
  const { run, play, drawn, layer, moment, bots } = await show(createWorldLayer, fight(150));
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

test('what is out of sight leaves no trace in the picture', async () => {
  const pictureWith = async (total: boolean, secret: boolean) => {
    const simProvides = [sight.provide(() => ({ total, sees: (x: number) => total || x < 200 }))];
    const { run, play, drawn } = await show(createWorldLayer, { simProvides });
    const rules = run.get(field);
    for (const kind of secret ? ['brood', 'warden'] : []) rules.spawn(kind, 560, 0);
    if (secret) rules.dropGem(500, 100, 3);
    rules.spawn('mote', -500, 0);
    play(10);
    return drawn();
  };
  expect(await pictureWith(false, true)).toEqual(await pictureWith(false, false));
  expect(await pictureWith(true, true)).not.toEqual(await pictureWith(true, false));
});

test("the floor and the wall follow a plugin's arena", async () => {
  const { play, instancesOf } = await show(createWorldLayer, {
    simProvides: [arena.replace(() => openArena(600, 400))],
  });
  play(1);
  const farthest = (lines: number[][]) => [0, 1].map((axis) => Math.max(...lines.map((line) => Math.abs(line[axis]))));
  expect(farthest(instancesOf('floor'))).toEqual([300, 200]);
  expect(farthest(instancesOf('streaks').filter((streak) => streak[8] === 70))).toEqual([300, 200]);
});

test('a lone ship has no tint, a crew wears its colours, and a downed ship is at 30%', async () => {
  const solo = await show(createWorldLayer);
  solo.play(1);
  expect(solo.instancesOf('solids').map(colourOf)).toEqual([stored(BARE_HULL)]);
  const { run, play, instancesOf } = await show(createWorldLayer, { crew: [{}, {}, {}, {}] });
  run.pilots.slots[2].down = true;
  play(1);
  expect(instancesOf('solids').map(colourOf)).toEqual(PILOT_COLOURS.map(stored));
  expect(instancesOf('solids').map((ship) => ship[OPACITY])).toEqual(stored([1, 1, 0.3, 1]));
});

test('in a game that chose its own colours, a lone ship wears the first', async () => {
  Object.assign(BRAND, { ownColours: true });
  onTestFinished(() => void Object.assign(BRAND, { ownColours: undefined }));
  const { play, instancesOf } = await show(createWorldLayer);
  play(1);
  expect(instancesOf('solids').map(colourOf)).toEqual([stored(PILOT_COLOURS[0])]);
});

test('a ship unfolds as it gains levels', async () => {
  const { run, play, instancesOf } = await show(createWorldLayer);
  play(1);
  expect(instancesOf('solids')[0][STAGE]).toBe(0);
  run.get(field).ships[0].level = 30;
  play(120);
  expect(instancesOf('solids')[0][STAGE]).toBeCloseTo(3);
});

test.each([
  [true, 9],
  [false, 0],
])(
  'with flashes %s, an enemy that is hit on every tick flashes %d times in three seconds',
  async (flashes, expected) => {
    const { run, play, instancesOf, preferences } = await show(createWorldLayer);
    preferences.flashes = flashes;
    const { enemies } = run.get(field);
    run.get(field).spawn('mote', -600, 0);
    const bright = Array.from({ length: 180 }, () => {
      enemies.flash[0] = FLASH_TICKS;
      enemies.x[0] = -600;
      play(1);
      return instancesOf('sprites').find(([x]) => x < -500)![FLASH] > 0.3;
    });
    expect(bright.filter((lit, frame) => lit && !bright[frame - 1])).toHaveLength(expected);
  },
);

test('a web ripples only while a pilot is in it', async () => {
  const { run, play, instancesOf } = await show(createWorldLayer);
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

test("every hull, weapon and enemy draws with finite numbers, a stranger's among them", async () => {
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
  const { run, play, drawn, driver, bots, layer, moment } = await show(createWorldLayer, {
    simProvides,
    tunables: unharmed,
  });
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

test('an enemy that carries an element, and is cleared while a level-up holds the run, is not drawn', async () => {
  const { run, play, driver, instancesOf } = await show(createWorldLayer, {
    crew: [{ loadout: { firstWeapon: 'arc' } }],
  });
  const rules = run.get(field);
  rules.damage(rules.spawn('brood', -600, 0), 1, rules.readout(0).weapons[1]);
  const farOff = () => instancesOf('sprites').filter(([x]) => x < -550);
  play(1);
  expect(farOff()).toHaveLength(2);
  for (const what of ['card', 'clear'] as const) driver.send!(summonCommand.create({ what }, 0));
  play(1);
  expect([run.held, farOff()]).toEqual([true, []]);
});

test("an evolution's drop wears the icon of its weapon", async () => {
  const { run, play, instancesOf } = await show(createWorldLayer);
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
