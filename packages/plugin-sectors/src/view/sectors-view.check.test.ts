import { createSetup } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { colourFilter, sceneries } from '@fourship/kit/view';
import { synthesize } from '@fourship/kit/view/sound';
import { art, enemyKinds, waves } from '@fourship/plugin-survival/contract';
import survivalView from '@fourship/plugin-survival/view';
import plugins from 'virtual:fourship/sim';
import { expect, test, vi } from 'vitest';
import { PLACES, PLUGINS } from '../sim/flight.fixture.ts';
import { terrain } from '../sim/terrain/index.ts';
import { ALL_ART } from './art/all-art.ts';
import view from './index.ts';
import { SECTOR_KEY, sectorOptions } from './menus/choice.ts';

async function play(scenario, sector, provides = []) {
  const game = await startStagedGame({ sim: PLUGINS, view: [survivalView, view], provides });
  game.host.get(couch).start({ scenario, seed: 1, options: sector ? { sector } : {} });
  await game.showWorld();
  game.shell.advance(20);
  return { ...game, run: game.shell.driver.run };
}

test.each([
  ['mission', undefined, '', {}],
  ['mission', 'belt', '', { sector: 'belt' }],
  ['endless', 'belt', 'sector=star', { sector: 'star' }],
  ['endless', 'belt', 'sector=open', {}],
  ['mission', 'moon', '', {}],
  ['swarm', 'belt', '', {}],
  ['practice', undefined, 'sector=nebula', { sector: 'nebula' }],
])('%s, with %s stored and the address "?%s", adds %j', async (scenario, stored, address, options) => {
  const { host } = await startTestGame({ sim: PLUGINS, saved: { [SECTOR_KEY]: stored } });
  expect(await sectorOptions(host, scenario, new URLSearchParams(address))).toEqual(options);
});

test('each sector plays its own music, and brings the pictures of its own enemies and no others', async () => {
  const openings = new Set<string>();
  for (const sector of [undefined, ...PLACES]) {
    const { host, run, heard } = await play('mission', sector);
    const own = run
      .content(waves)
      .flatMap((wave) => (sector && wave.sector === sector && wave.enemy in ALL_ART ? wave.enemy : []));
    expect(new Set(Object.keys(ALL_ART).filter((id) => host.get(sceneries).artOf(id)))).toEqual(new Set(own));
    for (const id of own) expect(host.get(art).colour({ id })).toEqual(ALL_ART[id].colour);
    openings.add(
      heard
        .find(({ bus }) => bus === 'music')
        .samples.slice(2000, 2010)
        .join(),
    );
    for (const { patch } of host.get(sceneries).of(run)?.score.tracks ?? []) {
      const peak = synthesize(patch).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      expect(peak, JSON.stringify(patch)).toBeGreaterThan(0.02);
      expect(peak).toBeLessThan(0.9);
    }
  }
  expect(openings.size).toBe(5);
});

test('every rock in view is drawn where it is solid', async () => {
  const { stage, run } = await play('mission', 'belt');
  const drawn = stage.instancesOf('boulders').filter(([, , , , depth]) => depth === 0);
  const solids = run.get(terrain).solids();
  const inView = [...solids.left].filter((x, rock) => Math.abs(x) < 640 && Math.abs(solids.top[rock]) < 360);
  expect(drawn.length).toBeGreaterThanOrEqual(Math.max(1, inView.length));
  for (const [x, y, , radius] of drawn) expect(solids.radius[solids.overlapped(x, y, 0)]).toBeCloseTo(radius, 3);
});

test('practice has a picture for every enemy that it can summon, and no other row in the build shares its id', async () => {
  const { host } = await play('practice');
  expect(Object.keys(ALL_ART).filter((id) => host.get(sceneries).artOf(id))).toHaveLength(24);
  const { content } = createSetup(plugins, { seed: 1, scenario: 'practice' });
  const rivals = Object.entries(content).flatMap(([key, rows]) =>
    key === enemyKinds.key ? [] : rows.filter(({ id }) => id in ALL_ART),
  );
  expect(rivals).toEqual([]);
});

test.each([
  ['belt', 'boulders', 'amber'],
  ['belt', 'belt-dust', 'rust'],
  ['nebula', 'nebula-gas', 'magenta'],
  ['star', 'star-well', 'gold'],
  ['star', 'star', 'ember'],
])('in the %s, the %s takes up a new palette at once, and is no brighter for it', async (sector, material, hue) => {
  let filter = (colour) => colour;
  const { stage, shell } = await play('mission', sector, [colourFilter.provide(() => () => filter)]);
  const set = vi.spyOn(stage.scene.getMaterialByName(material), 'setVector3');
  const drawn = () => (shell.advance(1), set.mock.calls.findLast(([name]) => name === hue)[1]);
  const { x, y, z } = drawn();
  filter = () => [1, 1, 1];
  const grey = expect.closeTo(0.21 * x + 0.72 * y + 0.07 * z);
  expect(drawn()).toEqual({ x: grey, y: grey, z: grey });
});
