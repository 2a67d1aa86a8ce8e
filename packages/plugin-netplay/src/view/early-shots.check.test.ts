import { createSetup, NEUTRAL_INPUT, type Frame } from '@fourship/core/sim';
import { listen, worldLayers } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import arsenalView from '@fourship/plugin-arsenal/view';
import { earlyVolleys, field, fired, weapons, type WeaponRow } from '@fourship/plugin-survival/contract';
import survivalView from '@fourship/plugin-survival/view';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { HARMLESS } from '../testing/admin.fixture.ts';
import { createTestRoom, input } from '../testing/room.fixture.ts';
import { RoomDriver } from './room-driver.ts';

/** In ticks each way: with the room's and the client's buffers, well over 150 ms there and back. */
const SLOW = { delay: 5, jitter: 1 };

const GUNS = (createSetup(sim, { seed: 1, scenario: 'endless' }).content[weapons.key] as WeaponRow[])
  .filter(({ aimed, evolves }) => aimed && !evolves)
  .map(({ id }) => id);

/** A real room, and a page on a slow link to it with survival's own picture and sound. */
async function flyOnSlowLink(gun: string, tunables = {}) {
  const scene = createTestRoom({ tunables: { ...HARMLESS, 'Weapon.DRONES': 0, 'Cards.XP_GAIN': 0.1, ...tunables } });
  const ada = scene.join([{ name: 'Ada', loadout: { gun } }], SLOW);
  scene.start(ada);
  ada.hidden = true;
  const game = await startStagedGame({ sim, view: [survivalView, arsenalView] });
  const driver = new RoomDriver('CDF347', ada.mirror!, game.controls, () => undefined);
  game.shell.play(driver, { observed: false, pausable: false });
  driver.seatPlayers();
  // The test shell draws whole ticks, and the game draws between them.
  let fraction = 1;
  const advance = driver.advance.bind(driver);
  driver.advance = (seconds, step) => (fraction = advance(seconds, step));
  for (const { id, load } of game.host.all(worldLayers)) {
    if (!['world', 'sound'].includes(id)) continue;
    const layer = (await load()).default(game.host);
    game.shell.show({ ...layer, draw: (moment) => layer.draw?.({ ...moment, fraction }) });
  }
  const volleys = { shown: 0, real: 0 };
  const count = (key: keyof typeof volleys) => listen(fired, (log) => void (volleys[key] += log.count));
  game.shell.show({ listeners: [game.host.get(earlyVolleys).hearEarly(count('shown')), count('real')] });
  const fly = (ticks: number, each?: () => void) => scene.tick(ticks, () => (game.shell.advance(1), each?.()));
  fly(90);
  const effects = () => game.heard.filter(({ bus }) => bus === 'effects');
  return { ...game, scene, ada, driver, volleys, fly, effects };
}

/** How far right of the origin the heads of the bolts' tails are. Thrusters and trails stay by the ship. */
const boltsOf = ({ stage }: Awaited<ReturnType<typeof flyOnSlowLink>>, from: number) =>
  stage
    .drawn()
    .find(({ name }) => name === 'streaks')
    ?.instances.filter(([x, , x2]) => x2 > x && x2 > from)
    .map(([, , x2]) => x2) ?? [];

test('at 150 ms a volley is heard and seen in the frame of the press, and goes on as the true one with no double or jump', async () => {
  const flight = await flyOnSlowLink('scattergun');
  const { controls, driver, volleys, fly, effects } = flight;
  const { x } = driver.run.pilots.slots[0];
  const before = effects().length;
  controls.inputs[0] = { aimX: 127 };
  fly(1);
  controls.inputs[0] = {};
  expect([volleys, effects().length - before]).toEqual([{ shown: 1, real: 0 }, 1]);
  const shot = effects().at(-1)!;

  const fronts: number[] = [];
  let waited = 0;
  fly(26, () => {
    const bolts = boltsOf(flight, x - 30);
    expect(bolts).toHaveLength(3);
    fronts.push(Math.max(...bolts));
    if (volleys.real === 0) waited++;
  });
  expect(waited).toBeGreaterThanOrEqual(9);
  expect(volleys).toEqual({ shown: 1, real: 1 });
  expect(effects().filter(({ samples }) => samples === shot.samples)).toHaveLength(1);
  // The true speed is 12.7 units a tick, and a shot is never seen at under half of that.
  for (const step of fronts.slice(1).map((front, at) => front - fronts[at]))
    expect(Math.abs(step - 9.7)).toBeLessThan(3.3);
});

test.each(GUNS)(
  'the %s shows each volley once in a crowd, through reloads and a stall, and no hash changes',
  async (gun) => {
    const { scene, ada, controls, volleys, fly } = await flyOnSlowLink(gun, { 'Waves.HELD_COUNT': 60 });
    let early = 0;
    for (const held of [{ aimX: 127, moveY: 60 }, { aimY: -90, buttons: 4 }, { aimX: -127 }]) {
      controls.inputs[0] = held;
      fly(130, () => (early += Number(volleys.shown > volleys.real)));
    }
    ada.link.stalled = true;
    fly(8);
    ada.link.stalled = false;
    controls.inputs[0] = {};
    fly(60);
    expect(volleys.real).toBeGreaterThan(5);
    expect(volleys.shown).toBe(volleys.real);
    expect(early).toBeGreaterThan(volleys.real * 5);
    expect([scene.resyncs, ada.mirror!.hashesMatched > 10]).toEqual([[], true]);
  },
);

test.each(GUNS)("the %s's volleys are foreseen to the tick", (gun) => {
  const scene = createTestRoom({ tunables: { ...HARMLESS, 'Weapon.DRONES': 0, 'Cards.XP_GAIN': 0.1 } });
  scene.start(scene.join([{ name: 'Ada', loadout: { gun } }]));
  const { run } = scene;
  const inputs = Array.from({ length: 600 }, (_, tick) =>
    tick % 97 > 80 ? NEUTRAL_INPUT : input({ aimX: 127, buttons: tick === 420 ? 4 : 0 }),
  );
  const foreseen = run
    .get(field)
    .foreseeVolleys(0, inputs)
    .map(({ time }) => time);
  const frames = inputs.map((one): Frame => ({ inputs: [one], commands: [] }));
  const flown = frames.flatMap((frame) => (run.step(frame), run.events(fired).count > 0 ? [run.time] : []));
  expect([foreseen, flown.length > 5]).toEqual([flown, true]);
});

test("a sabre's slash is drawn in the frame of the press, and not again", async () => {
  const { host, shell, stage, controls, volleys, fly } = await flyOnSlowLink('sabre');
  const [rigging] = host.owned(worldLayers).filter(({ plugin }) => plugin === 'arsenal');
  shell.show((await rigging.value.load()).default(host));
  // The slash's edge is the only ring of the sabre's reach.
  const { area } = shell.driver!.run.get(field).readout(0).weapons[0];
  const slashes = () => stage.instancesOf('rings').filter(([, , radius]) => radius === area).length;
  const seen: number[] = [];
  controls.inputs[0] = { aimX: 127 };
  fly(30, () => {
    controls.inputs[0] = {};
    seen.push(slashes());
  });
  expect([seen.join(''), volleys]).toEqual([expect.stringMatching(/^1{13,16}0+$/), { shown: 1, real: 1 }]);
});
