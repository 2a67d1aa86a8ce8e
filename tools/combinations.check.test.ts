import { withRequirements } from '@fourship/build';
import {
  autopilotFrames,
  createRandom,
  createRun,
  createSetup,
  definePlugin,
  defineService,
  findViolations,
  type Host,
  type PluginEntry,
} from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { runTestCommand, startTestServer } from '@fourship/kit/testing/server';
import { startStagedGame } from '@fourship/kit/testing/stage';
import manifest from 'virtual:fourship/manifest';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import view from 'virtual:fourship/view';
import { expect, onTestFinished, test, vi } from 'vitest';

/** A build without the game has no scenario of its own to tick. */
const blank = definePlugin({ id: 'blank', revision: 1, scenarios: [{ id: 'blank', label: 'Blank' }] });

const plugins = await withRequirements(manifest);
const everything = plugins.map(({ id }) => id);
const withNeeds = (id: string): string[] => [
  id,
  ...(plugins.find((plugin) => plugin.id === id)?.requires ?? []).flatMap(withNeeds),
];
const only = (ids: string[]) => everything.filter((id) => ids.flatMap(withNeeds).includes(id));
const without = (ids: string[]) => everything.filter((id) => !withNeeds(id).some((need) => ids.includes(need)));

// All subsets are too many. These have each plugin and each pair alone, each one and each pair left out, and a sample between.
const pairs = everything.flatMap((first, at) => everything.slice(at).map((second) => [first, second]));
const random = createRandom(1, 'combinations');
const sample = Array.from({ length: 200 }, () => everything.filter(() => random.next() < 0.5));
const choices = [[], everything, ...pairs.map(only), ...pairs.map(without), ...sample.map(only)];
const builds = [...new Set(choices.sort((a, b) => a.length - b.length).map((ids) => ids.join()))].map((name) => {
  const isOn = ({ id }: { id: string }) => name.split(',').includes(id);
  return { name, sim: sim.filter(isOn), view: view.filter(isOn), server: server.filter(isOn) };
});

/** Services are made on first use, so only this shows that each can be. */
function makeEveryService(host: Host, entries: readonly PluginEntry[]) {
  const given = entries.flatMap(({ provides = [] }) => provides);
  for (const { kind, key } of given) if (kind !== 'slot' && kind !== 'edit') host.get(defineService(key));
}

/** Names the build in whatever its boot throws. */
async function forEach(chosen: typeof builds, boot: (build: (typeof builds)[number]) => unknown) {
  for (const build of chosen)
    await expect((async () => void (await boot(build)))(), build.name).resolves.toBeUndefined();
}

test('the combinations run from the game alone to everything', () => {
  const names = builds.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['survival', manifest.map(({ id }) => id).join()]));
});

/** The first, and so the barest, build for each set of these entries. */
function distinctIn(entry: 'sim' | 'server') {
  const keys = builds.map((build) => build[entry].map(({ id }) => id).join());
  return builds.filter((_, index) => keys.indexOf(keys[index]) === index);
}

test('each combination of simulations ticks', () =>
  forEach(distinctIn('sim'), ({ sim }) => {
    const build = [...sim, blank];
    const scenario = sim.some(({ id }) => id === 'survival') ? 'mission' : 'blank';
    const run = createRun(build, createSetup(build, { seed: 1, scenario, crew: [{}, {}] }));
    const nextFrame = autopilotFrames(run);
    while (run.tick < 20) run.step(nextFrame());
    expect([run.time, findViolations(run)]).toEqual([20, []]);
  }));

/** As much of a page as start-up tasks use: they listen to it, read its address and media queries, and ask whether it is in a frame. */
function stubPage() {
  const page = Object.assign(new EventTarget(), { frameElement: null });
  const globals = {
    window: page,
    document: new EventTarget(),
    location: new URL('http://127.0.0.1/'),
    matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
    addEventListener: page.addEventListener.bind(page),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
}

async function bootView({ sim, view }: Pick<(typeof builds)[number], 'sim' | 'view'>) {
  stubPage();
  const { host, stage } = await startStagedGame({ sim, view });
  makeEveryService(host, view);
  stage.scene.getEngine().dispose();
}

test('each combination of views starts, and makes each of its services', () => forEach(builds, bootView));

test('a view whose service needs a plugin that is off is caught', async () => {
  const needy = defineService('needy').provide((host) => [host.get(shell), host.get(defineService('absent.thing'))]);
  await expect(bootView({ sim: [], view: [{ id: 'needy', provides: [needy] }] })).rejects.toThrow('absent.thing');
});

test('each combination of servers has a command, serves, and makes each of its services', () =>
  forEach(distinctIn('server'), async ({ sim, server }) => {
    expect((await runTestCommand(['--help'], { sim, server })).code).toBe(0);
    const { host, request, stop, log } = await startTestServer({ sim, server });
    makeEveryService(host, server);
    expect((await request('/healthz')).status).toBe(200);
    await stop();
    expect(log()).not.toContain('"level":"error"');
  }));
