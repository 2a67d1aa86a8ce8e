import { coordinateOf } from '@fourship/kit/models';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { hullModels, hulls } from '../../contract/index.ts';
import { show } from '../view.fixture.ts';
import createWorldLayer from '../world/world-layer.ts';
import { modelChoice } from './choice.ts';
import { loadModel, type LoadedModel } from './load-model.ts';
import openModel from './open-model.ts';

const manta = new Uint8Array(readFileSync(new URL('manta.glb', import.meta.url)));
const KEY = 'survival/hull-model';

afterEach(() => vi.unstubAllGlobals());

/** Waits until this many ships are drawn as a model, and this many as ordinary hulls. */
function fleetOf({ play, instancesOf }: Awaited<ReturnType<typeof show>>, models: number, ordinary: number) {
  const count = () => (play(1), [instancesOf('hull model').length, instancesOf('solids').length]);
  return expect.poll(count, { timeout: 30_000 }).toEqual([models, ordinary]);
}

async function flyStrangersHull(response: Response) {
  const fetched = vi.fn(async () => response);
  vi.stubGlobal('fetch', fetched);
  const shown = await show(createWorldLayer, {
    viewProvides: [hullModels.fill({ id: 'ray', name: 'Ray', url: 'assets/ray.glb' })],
    simProvides: [hulls.fill({ id: 'ray', name: 'Ray', description: '', stats: {}, look: { model: 'ray' } })],
    crew: [{}, { loadout: { hull: 'ray' } }],
  });
  return { shown, fetched };
}

test("a content plugin's hull is drawn as its model, which is fetched once", async () => {
  const { shown, fetched } = await flyStrangersHull(new Response(manta));
  await fleetOf(shown, 1, 1);
  expect(fetched.mock.calls).toEqual([['assets/ray.glb']]);
});

test('a model that cannot be fetched leaves an ordinary hull, with one notice', async () => {
  const { shown } = await flyStrangersHull(new Response('', { status: 404 }));
  shown.play(1);
  await expect
    .poll(() => shown.shell.notices, { timeout: 30_000 })
    .toEqual(['The hull model Ray could not be fetched.']);
  await fleetOf(shown, 0, 2);
  expect(shown.shell.notices).toHaveLength(1);
});

test("a player's file is flown by the people at the screen, and a refused one leaves it in place", async () => {
  const shown = await show(createWorldLayer, { crew: [{}, {}, {}], humans: [0, 2] });
  await openModel(shown.host, new File([manta], 'arrow.glb'));
  await fleetOf(shown, 2, 1);
  await expect(openModel(shown.host, new File([manta.slice(0, 900)], 'cut.glb'))).rejects.toThrow('cut.glb is damaged');
  expect(shown.host.get(modelChoice).current.value?.name).toBe('arrow.glb');
  expect(await shown.storage.read(KEY)).toMatchObject({ pick: { name: 'arrow.glb' } });
});

test('a model that was kept in format 1 is flown, and keeps its turns until another is chosen', async () => {
  const pick = { name: 'manta.glb', bytes: manta };
  const shown = await show(createWorldLayer, { saved: { [KEY]: { version: 1, pick } } });
  await fleetOf(shown, 1, 0);
  const choice = shown.host.get(modelChoice);
  for (const axis of ['roll', 'yaw', 'yaw', 'yaw', 'yaw', 'yaw'] as const) await choice.turn(axis);
  expect(await shown.storage.read(KEY)).toEqual({ version: 2, pick, turns: { roll: 1, pitch: 0, yaw: 1 } });
  await fleetOf(shown, 1, 0);
  await choice.choose({ id: 'manta' });
  expect(choice.current.value).toMatchObject({ name: 'Manta', turns: { roll: 0, pitch: 0, yaw: 0 } });
});

test('one that was kept in format 2 is flown as it was turned', async () => {
  const saved = { version: 2, pick: { name: 'manta.glb', bytes: manta }, turns: { roll: 0, pitch: 0, yaw: 2 } };
  const shown = await show(createWorldLayer, { saved: { [KEY]: saved } });
  await fleetOf(shown, 1, 0);
  const [plain, turned] = [await loadModel(saved.pick), await loadModel(shown.host.get(modelChoice).current.value!)];
  const aheadOf = ({ baked }: LoadedModel) => coordinateOf(baked, baked.matrices, 0, 0, 0);
  expect([aheadOf(plain) !== 0, aheadOf(turned)]).toEqual([true, -aheadOf(plain)]);
});

test('one from a newer release is refused by name and left untouched', async () => {
  const newer = { version: 3, fleet: [] };
  const shown = await show(createWorldLayer, { saved: { [KEY]: newer } });
  await openModel(shown.host, new File([manta], 'manta.glb'));
  expect(shown.shell.notices[0]).toMatch(/format 3.*cannot save/);
  expect(await shown.storage.read(KEY)).toEqual(newer);
});
