import { Button, leaveCommand, ticksIn, tuneCommand, type Input, type SentCommand } from '@fourship/core/sim';
import { fired, pickCommand, ships, summonCommand } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { HARMLESS } from '../../testing/admin.fixture.ts';
import { createTestRoom, input, type Player, type TestRoom } from '../../testing/room.fixture.ts';

function pair(tunables = HARMLESS as Record<string, number>) {
  const scene = createTestRoom({ tunables });
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo')];
  scene.start(ada);
  return { scene, ada, bo };
}

/** Sends what no honest client would, in place of the player's own inputs. */
function forge(player: Player, inputs: (Input | undefined)[], commands: SentCommand[] = [], copies = 1) {
  player.hidden = true;
  const frames = Array.from({ length: copies }, () => ({ inputs, commands }));
  player.send({ type: 'inputs', sync: player.connection!.sync, manned: 1, frames });
}

/** The shots of P2's gun, and how far P2 flies, when they send `copies` of an input every tick for three seconds. */
function effectOf(inputAt: (tick: number) => Input, copies: number) {
  const { scene, bo } = pair();
  const pilot = scene.run.pilots.slots[1];
  const effect = { shots: 0, distance: 0, mostAmmo: 0 };
  // Until the inputs that were on their way have been flown.
  bo.hidden = true;
  scene.tick(5);
  scene.tick(ticksIn(3), () => {
    forge(bo, [inputAt(scene.run.tick)], [], copies);
    const log = scene.run.events(fired);
    const gun = scene.field.readout(1).weapons[0].weapon;
    for (let at = 0; at < log.count; at++) if (log.at(at).pilot === 1 && log.at(at).weapon === gun) effect.shots++;
    effect.distance += Math.hypot(pilot.x - pilot.prevX, pilot.y - pilot.prevY);
    effect.mostAmmo = Math.max(effect.mostAmmo, scene.run.state(ships)[1].ammo);
  });
  return effect;
}

test('sending thirty inputs a tick fires no faster and flies no farther', () => {
  const honest = effectOf(() => input({ aimX: 127, moveY: 60 }), 1);
  expect(honest.shots).toBeGreaterThan(3);
  expect(effectOf(() => input({ aimX: 127, moveY: 60 }), 30)).toEqual(honest);
});

test('hammering reload gives no more shots and no more ammo', () => {
  const honest = effectOf(() => input({ aimX: 127 }), 1);
  const hammered = effectOf((tick) => input({ aimX: 127, buttons: tick % 2 ? Button.reload : 0 }), 5);
  expect(hammered.shots).toBeLessThanOrEqual(honest.shots);
  expect(hammered.mostAmmo).toBeLessThanOrEqual(honest.mostAmmo);
});

test('the most that a byte can say is no faster than full tilt, and leaves everybody in step', () => {
  const { scene, ada, bo } = pair();
  const [first, second] = scene.run.pilots.slots;
  ada.inputs[0] = input({ moveX: -127 });
  bo.hidden = true;
  const outOfRange = input({ moveX: -128, moveY: -128, aimX: -128, buttons: 0xe0 });
  const frames = [{ inputs: [outOfRange], commands: [] }];
  scene.tick(90, () => scene.room.receive(bo.connection!, { type: 'inputs', sync: 1, manned: 255, frames }));
  const speedOf = ({ x, y, prevX, prevY }: typeof first) => Math.hypot(x - prevX, y - prevY);
  expect(speedOf(second)).toBeCloseTo(speedOf(first), 3);
  expect(ada.mirror!.hashesMatched).toBeGreaterThan(0);
  expect(scene.resyncs).toEqual([]);
});

test.each<[string, (Input | undefined)[], SentCommand[]]>([
  ['an input for another pilot', [undefined, input({ moveX: 127 })], []],
  ['a pick for another pilot', [], [pickCommand.create({ card: 0 }, 1)]],
  ['a pick for a pilot who cannot exist', [], [pickCommand.create({ card: 0 }, -0.5)]],
  ["one of the driver's commands", [], [leaveCommand.create({ slot: 0 })]],
])('%s is taken for forgery', (_, inputs, commands) => {
  const { scene, bo } = pair();
  forge(bo, inputs, commands);
  expect(() => scene.tick(2)).toThrow("not in its seat's party");
});

test('commands that a pilot may not send change nothing, and are relayed to nobody', () => {
  const { scene, ada, bo } = pair();
  const cheats = [
    tuneCommand.create({ 'Pilot.DAMAGE_TAKEN': 1 }, 0),
    leaveCommand.create({ slot: 0 }, 0),
    summonCommand.create({ what: 'card' }, 0),
    pickCommand.create({ card: 0 }, 0),
  ];
  forge(bo, [], cheats);
  scene.tick(40);
  expect(ada.frames.flatMap(({ commands }) => commands)).toEqual([]);
  expect(ada.mirror!.hashesMatched).toBeGreaterThan(0);
  expect(scene.resyncs).toEqual([]);
});

test.each([
  [{ hull: 'dreadnought' }, 'dreadnought'],
  [{ bonuses: { maxHp: 1e6 } }, 'maxHp'],
  [{ build: { weapons: [], passives: [], level: 99 } }, 'build'],
  [{ hp: 9999 }, 'hp'],
])('the loadout %j is refused by name', (loadout, cause) => {
  const scene = createTestRoom();
  expect(() => scene.join([{ name: 'Mallory', loadout }])).toThrow(cause);
  expect(scene.room.lobby().slots[0].holder).toBe('nobody');
});

function downP1(scene: TestRoom) {
  const [fallen] = scene.run.pilots.slots;
  scene.until(() => (scene.field.harm(fallen, 1e6), fallen.down));
  return fallen;
}

test('a revive needs a teammate who is near and holds on, and starts again if they let go', () => {
  const { scene, bo } = pair({});
  const fallen = downP1(scene);
  const helper = scene.run.pilots.slots[1];
  const hold = (ticks: number, buttons: number, distance: number) =>
    scene.tick(ticks, () => {
      Object.assign(helper, { x: fallen.x + distance, y: fallen.y });
      scene.field.heal(helper, 1000);
      forge(bo, [input({ buttons })]);
    });
  const progress = () => scene.run.state(ships)[0].revive;

  hold(ticksIn(1), Button.interact, 600);
  expect(progress()).toBe(0);
  hold(ticksIn(2), Button.interact, 30);
  expect(progress()).toBeGreaterThan(0);
  hold(5, 0, 30);
  expect(progress()).toBe(0);
  hold(ticksIn(2), Button.interact, 30);
  expect(fallen.down).toBe(true);
  hold(ticksIn(1.5), Button.interact, 30);
  expect(fallen.down).toBe(false);
});

test('a level-up pauses nobody: it shields the pilot, who may pick, and otherwise picks for them', () => {
  const { scene, ada } = pair();
  scene.until(() => !scene.field.readout(0).immune);
  for (const pilot of scene.run.pilots.present) scene.field.grantCard(pilot);
  scene.until(() => scene.field.offer(0) && scene.field.offer(1));
  expect(scene.field.readout(1).immune).toBe(true);
  const { deadline } = scene.field.offer(1)!;
  forge(ada, [], [pickCommand.create({ card: 1 }, 0)]);
  scene.tick(3);
  expect([scene.field.offer(0), scene.field.offer(1)]).toEqual([undefined, expect.anything()]);
  scene.until(() => !scene.field.offer(1));
  expect(Math.abs(scene.run.time - deadline!)).toBeLessThan(2);
  expect(scene.run.time).toBe(scene.run.tick);
});

test('published tunables reach the room as a command in a frame, and keys that it lacks harm nothing', () => {
  const { scene, ada } = pair();
  Object.assign(scene.published, { revision: 2, values: { ...HARMLESS, 'Waves.HELD_COUNT': 40, 'Gone.KEY': 1 } });
  scene.tick(70);
  expect(ada.frames.flatMap(({ commands }) => commands)).toEqual([tuneCommand.create({ 'Waves.HELD_COUNT': 40 })]);
  expect(ada.mirror!.hashesMatched).toBeGreaterThan(1);
  expect(scene.resyncs).toEqual([]);
});
