import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { hullModels, hulls } from '../../contract/index.ts';
import { glbOf } from '../../glb/models.fixture.ts';
import { createTestHost, show } from '../view.fixture.ts';
import createWorldLayer from '../world/world-layer.ts';
import { modelChoice } from './choice.ts';
import openModel from './open-model.ts';

const manta = new Uint8Array(readFileSync(new URL('manta.glb', import.meta.url)));
const KEY = 'survival/hull-model';

afterEach(() => vi.unstubAllGlobals());

/** Waits until this many ships are drawn as a model, and this many as ordinary hulls. */
function fleetOf({ play, instancesOf }: ReturnType<typeof show>, models: number, ordinary: number) {
  const count = () => (play(1), [instancesOf('hull model').length, instancesOf('solids').length]);
  return expect.poll(count, { timeout: 30_000 }).toEqual([models, ordinary]);
}

function flyStrangersHull(response: Response) {
  const fetched = vi.fn(async () => response);
  vi.stubGlobal('fetch', fetched);
  const shown = show(createWorldLayer, {
    on: createTestHost([hullModels.fill({ id: 'ray', name: 'Ray', url: 'assets/ray.glb' })]),
    simProvides: [hulls.fill({ id: 'ray', name: 'Ray', description: '', stats: {}, look: { model: 'ray' } })],
    crew: [{}, { loadout: { hull: 'ray' } }],
  });
  return { shown, fetched };
}

test("a content plugin's hull is drawn as its model, which is fetched once", async () => {
  const { shown, fetched } = flyStrangersHull(new Response(manta));
  await fleetOf(shown, 1, 1);
  expect(fetched.mock.calls).toEqual([['assets/ray.glb']]);
});

test('a model that cannot be fetched leaves an ordinary hull, with one notice', async () => {
  const { shown } = flyStrangersHull(new Response('', { status: 404 }));
  shown.play(1);
  await expect
    .poll(() => shown.notify.mock.calls, { timeout: 30_000 })
    .toEqual([['The hull model Ray could not be fetched.']]);
  await fleetOf(shown, 0, 2);
  expect(shown.notify).toHaveBeenCalledOnce();
});

test("a player's file is flown by the people at the screen, and a refused one leaves it in place", async () => {
  const shown = show(createWorldLayer, { crew: [{}, {}, {}], humans: [0, 2] });
  await openModel(shown.host, new File([await glbOf()], 'arrow.glb'));
  await fleetOf(shown, 2, 1);
  await expect(openModel(shown.host, new File([manta.slice(0, 900)], 'cut.glb'))).rejects.toThrow('cut.glb is damaged');
  expect(shown.host.get(modelChoice).current?.name).toBe('arrow.glb');
  expect(shown.stored.get(KEY)).toMatchObject({ pick: { name: 'arrow.glb' } });
});

test('a model that was kept in format 1 is flown', async () => {
  const stored = new Map([[KEY, { version: 1, pick: { name: 'manta.glb', bytes: manta } }]]);
  await fleetOf(show(createWorldLayer, { on: createTestHost([], stored) }), 1, 0);
});

test('one from a newer release is refused by name and left untouched', async () => {
  const newer = { version: 2, fleet: [] };
  const shown = show(createWorldLayer, { on: createTestHost([], new Map([[KEY, newer]])) });
  await expect(openModel(shown.host, new File([manta], 'manta.glb'))).rejects.toThrow('format 2 by a newer Fourship');
  expect(shown.notify).toHaveBeenCalledWith(expect.stringContaining('format 2'));
  expect(shown.stored.get(KEY)).toBe(newer);
});
