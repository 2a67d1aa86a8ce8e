import { EMPTY_FRAME, type Driver, type Run, type Step } from '@fourship/core/sim';
import { cameras, launchers, listen, observers, worldLayers, type CameraPose, type Layer } from '@fourship/core/view';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { blankScreen } from '../input/couch.fixture.ts';
import { createTestGame, lazily, ticked } from './game.fixture.ts';

afterEach(() => void vi.restoreAllMocks());

const layerPlugin = (id: string, layer: Layer, when?: (run: Run) => boolean) => ({
  id,
  provides: [worldLayers.fill({ id, when, load: lazily(() => layer) })],
});

function spy(id = 'spy', when?: (run: Run) => boolean) {
  const calls: string[] = [];
  const note = (call: string) => () => void calls.push(call);
  const layer = {
    reset: note('reset'),
    draw: note('draw'),
    hide: note('hide'),
    listeners: [listen(ticked, note('hear'))],
  };
  return { calls, plugin: layerPlugin(id, layer, when) };
}

async function flying(...view: Parameters<typeof createTestGame>[0] & object) {
  const game = await createTestGame(view);
  game.couch.start({ scenario: 'drift' });
  await game.frames(1);
  return game;
}

const driverOf = (run: Run, advance: (step: Step) => void): Driver => ({
  run,
  localPilots: [0],
  isHuman: () => false,
  advance: (_, step) => (advance(step), 1),
});

describe('layers', () => {
  it('holds the first tick until they have loaded, and resets them before they hear or draw', async () => {
    const { calls, plugin } = spy();
    const { couch, session, frames, run } = await createTestGame([plugin]);
    couch.start({ scenario: 'drift' });
    session.advance(1);
    expect(run().tick).toBe(0);
    await frames(1);
    expect(calls.slice(-3)).toEqual(['reset', 'hear', 'draw']);
  });

  it('makes none before there is a scene, and the title has no backdrop until then', async () => {
    const { calls, plugin } = spy();
    const drift = {
      id: 'drift',
      label: '',
      description: '',
      order: 0,
      backdrop: 'drift',
      load: lazily(() => undefined),
    };
    let stage = (): void => undefined;
    const staged = new Promise<void>((resolve) => (stage = resolve));
    const view = [plugin, { id: 'modes', provides: [launchers.fill(drift)] }];
    const { shell, session, frames } = await createTestGame(view, { staged });
    shell.showTitle();
    await frames(2);
    expect([calls, session.run]).toEqual([[], undefined]);
    stage();
    await frames(2);
    expect([calls.at(-1), session.run?.tick]).toEqual(['draw', 2]);
  });

  it('hides one that the next run does not want', async () => {
    const { calls, plugin } = spy('spy', ({ setup }) => setup.seed === 1);
    const { couch, frames } = await createTestGame([plugin]);
    for (const seed of [1, 2]) {
      couch.start({ scenario: 'drift', seed });
      await frames(2);
    }
    expect(calls.slice(-2)).toEqual(['draw', 'hide']);
  });

  it('resets them after a seek either way, and lets them hear no mute tick', async () => {
    const { calls, plugin } = spy();
    const { shell, frames, run } = await flying(plugin);
    const start = run().snapshot();
    const seeks = [
      (step: Step) => step(EMPTY_FRAME),
      (step: Step) => Array.from({ length: 100 }, () => step(EMPTY_FRAME, true)),
      () => run().restore(start),
      (step: Step) => step(EMPTY_FRAME, true),
    ];
    shell.play(
      driverOf(run(), (step) => seeks.shift()!(step)),
      { observed: false, pausable: false },
    );
    calls.length = 0;
    await frames(4);
    expect(calls).toEqual(['reset', 'hear', 'draw', 'reset', 'draw', 'reset', 'draw', 'draw']);
  });

  it('follows the first local pilot when there is no camera', async () => {
    const { frames, pose, run } = await flying();
    await frames(30);
    expect(pose).toEqual({ x: expect.closeTo(run().pilots.slots[0].prevX), y: 0, zoom: 1 });
    expect(pose.x).toBeGreaterThan(20);
  });
});

describe('cameras', () => {
  const zooming = (id: string, zoom: number, priority?: number, when?: () => boolean) => {
    const camera = { frame: (_: unknown, pose: CameraPose) => void (pose.zoom = zoom) };
    return { id, provides: [cameras.fill({ id, priority, when, load: lazily(() => camera) })] };
  };

  it.each(['a', 'z'])('uses the highest that the run wants, though its plugin is called %s', async (id) => {
    const { pose, notices } = await flying(
      zooming('m', 2, -1),
      zooming(id, 3),
      zooming('n', 4, 9, () => false),
    );
    expect([pose.zoom, notices]).toEqual([3, []]);
  });

  it('names both plugins of a tie, once, and uses neither', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const { pose, notices, couch } = await flying(zooming('stock', 2, -1), zooming('a', 3), zooming('z', 4));
    couch.start({ scenario: 'drift' });
    expect([pose.zoom, notices]).toEqual([2, [expect.stringContaining('“a” and “z”')]]);
  });
});

it('keeps the people who have left a run, until they come back', async () => {
  const { controls, crew, session, frames } = await flying();
  const departedAfter = async (change: () => unknown) => {
    change();
    await frames(1);
    return session.departed.map(({ pilot }) => pilot.slot);
  };
  expect(await departedAfter(() => controls.addArrowsPlayer())).toEqual([]);
  expect(await departedAfter(() => crew.remove(1))).toEqual([1]);
  expect(await departedAfter(() => crew.addBot())).toEqual([1]);
  expect(await departedAfter(() => crew.remove(1))).toEqual([1]);
  expect(await departedAfter(() => controls.addArrowsPlayer())).toEqual([]);
});

describe('leaving', () => {
  it('asks about a run that is under way, and takes a closed question for a no', async () => {
    const { shell, stack } = await flying();
    const leaving = shell.leave();
    expect(stack.top?.params).toMatchObject({ question: { title: 'End this run?' } });
    expect(await shell.mayLeave(), 'a second asker').toBe(false);
    stack.top?.close();
    await leaving;
    expect(shell.driver).toBeDefined();
  });

  it('asks a plugin’s question for as long as it guards, even with no run', async () => {
    const { shell, stack } = await createTestGame();
    const question = { title: 'Leave the room?', action: 'Leave' };
    const stop = shell.guardLeaving(() => question);
    const answer = shell.mayLeave();
    expect(stack.top?.params).toMatchObject({ question });
    stack.closeAll();
    expect(await answer).toBe(false);
    stop();
    expect(await shell.mayLeave()).toBe(true);
  });
});

describe('screens', () => {
  it('keeps a notice from before the run through a cover', async () => {
    const { shell, couch, notices } = await createTestGame();
    shell.notify('That file is damaged.');
    couch.start({ scenario: 'drift' });
    shell.open(blankScreen('cover'), undefined);
    expect(notices).toEqual(['That file is damaged.']);
  });

  it('stops a run for a menu only if it can pause', async () => {
    const { shell, frames, run } = await flying();
    shell.pause(0);
    await frames(5);
    expect(run().tick).toBe(1);
    shell.play(
      driverOf(run(), (step) => step(EMPTY_FRAME)),
      { observed: false, pausable: false },
    );
    shell.pause(0);
    await frames(5);
    expect(run().tick).toBe(6);
  });

  it('puts a prompt that opens during the pause menu under it', async () => {
    const { shell, stack } = await flying();
    shell.pause(0);
    shell.open(blankScreen('prompt'), undefined);
    expect(stack.open.map(({ screen }) => screen.id)).toEqual(['prompt', 'pause']);
  });

  it('leaves nothing drawn, heard or said under a cover, and starts afresh after it', async () => {
    const { calls, plugin } = spy();
    const { shell, frames, seen, notices, run } = await flying(plugin);
    shell.notify('Ada found a cache.');
    calls.length = 0;
    const close = shell.open(blankScreen('cover'), undefined);
    await frames(10);
    expect({ calls, notices, ...seen }).toEqual({
      calls: ['hide'],
      notices: [],
      renders: 1,
      blank: true,
      silent: true,
    });
    expect(run().tick).toBe(11);
    close();
    await frames(1);
    expect([calls, seen.silent]).toEqual([['hide', 'reset', 'hear', 'draw'], false]);
  });
});

describe('a view plugin that throws', () => {
  const fail = () => {
    throw new Error('Broken.');
  };

  it.each([
    ['as it loads', { id: 'bad', provides: [worldLayers.fill({ id: 'bad', load: async () => fail() })] }],
    ['as it is asked', layerPlugin('bad', {}, fail)],
    ['as it resets', layerPlugin('bad', { reset: fail })],
    ['as it draws and again as it hides', layerPlugin('bad', { draw: fail, hide: fail })],
    ['as it listens', layerPlugin('bad', { listeners: [listen(ticked, fail)] })],
    ['as a camera', { id: 'bad', provides: [cameras.fill({ id: 'bad', load: lazily(() => ({ frame: fail })) })] }],
    ['as an observer', { id: 'bad', provides: [observers.fill({ load: lazily(() => () => ({ frame: fail })) })] }],
  ])('%s is switched off with one notice, and the run goes on', async (_, bad) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const { calls, plugin } = spy();
    const { frames, notices, run, pose } = await flying(bad, plugin);
    await frames(9);
    expect(notices).toEqual(['The plugin "bad" failed and was switched off. Reload the page to bring it back.']);
    expect([run().tick, calls.filter((call) => call === 'draw').length]).toEqual([10, 10]);
    expect(pose.x).toBeGreaterThan(0);
  });
});

it('tells observers of each frame of a couch run, and of its end when it is left', async () => {
  const calls: string[] = [];
  const observer = () => ({ frame: () => calls.push('frame'), end: () => calls.push('end') });
  const { shell, frames } = await flying({
    id: 'recorder',
    provides: [observers.fill({ load: lazily(() => observer) })],
  });
  await frames(1);
  shell.quit();
  await frames(1);
  expect(calls).toEqual(['frame', 'frame', 'end']);
});

it('keeps hold of no run that has been left', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const { couch, shell, frames, run } = await createTestGame([spy().plugin]);
  const left: WeakRef<Run>[] = [];
  for (let restarts = 0; restarts < 20; restarts++) {
    couch.start({ scenario: 'drift' });
    await frames(2);
    left.push(new WeakRef(run()));
    shell.pause(0);
    shell.quit();
  }
  await expect.poll(() => (collectGarbage(), left.filter((held) => held.deref()).length), { timeout: 30_000 }).toBe(0);
});

describe('a late layer', () => {
  const latePlugin = (load) => ({ id: 'late', provides: [worldLayers.fill({ id: 'late', late: true, load })] });

  it('is fetched two seconds into a run, which never waits for it, and is reset before it draws', async () => {
    const calls = [];
    let arrive;
    const load = vi.fn(() => (arrive ? lazily(() => layer)() : new Promise((resolve) => (arrive = resolve))));
    const layer = { reset: () => void calls.push('reset'), draw: () => void calls.push('draw') };
    const game = await flying(latePlugin(load));
    await game.frames(100);
    expect(load).not.toHaveBeenCalled();
    await game.frames(50);
    expect([load.mock.calls.length, game.run().tick >= 150, calls]).toEqual([1, true, []]);
    arrive();
    await game.frames(2);
    expect(calls).toEqual(['reset', 'draw', 'draw']);
  });

  it('that cannot be fetched leaves the rest of its plugin on', async () => {
    const load = vi.fn(() => Promise.reject(new Error('offline')));
    const game = await flying(latePlugin(load));
    await game.frames(150);
    await game.frames(5);
    expect([load.mock.calls.length, game.notices]).toEqual([1, []]);
  });
});

it('a run that starts before its observers have loaded waits, so that they see it from its first tick', async () => {
  const seen: number[] = [];
  let arrive = (): void => undefined;
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  const observer = () => (run: Run) => ({ frame: () => void seen.push(run.tick) });
  const view = [{ id: 'slow', provides: [observers.fill({ load: () => arrived.then(lazily(observer)) })] }];
  const { couch, frames, run } = await createTestGame(view);
  couch.start({ scenario: 'drift' });
  await frames(3);
  expect(run().tick).toBe(0);
  arrive();
  await frames(2);
  expect(seen).toEqual([1, 2]);
});
