import { couch, type Layer } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { startStagedGame } from '../../testing/stage/index.ts';
import { plate, rock } from '../shapes/index.ts';
import { facetsOf } from './facets.ts';
import { Painter, Particles, WHITE } from './index.ts';

async function paint(setUp: (painter: Painter) => Layer['draw']) {
  const game = await startStagedGame({
    sim: [{ id: 'still', revision: 1, scenarios: [{ id: 'still', label: 'Still' }] }],
  });
  game.host.get(couch).start({ scenario: 'still' });
  const painter = new Painter(game.host);
  const layer = painter.layer({ draw: setUp(painter) });
  game.shell.show(layer);
  return { ...game, layer };
}

test('batches are painted by their layers, whatever the order in which they were made', async () => {
  const { shell, stage } = await paint((painter) => {
    const [pointer, rocks] = [painter.lines('markers'), painter.solids('terrain', rock())];
    return () => {
      painter.sprites('enemies').put(painter.sprite(plate('9 0, -9 9, -9 -9')), 0, 0, 1, 0, 10, WHITE);
      pointer.line(0, 0, 9, 9);
      rocks.place(0, 0, 50, WHITE);
      painter.rings('ground').put(0, 0, 100, WHITE, 1);
    };
  });
  shell.advance(2);
  expect(stage.drawn().map(({ name, instances }) => `${instances.length} ${name}`)).toEqual([
    '1 rings',
    '1 solids',
    '1 sprites',
    '1 lines',
  ]);
});

test('an empty batch costs no draw call, and a full one leaves out the rest', async () => {
  const { shell, stage } = await paint((painter) => {
    const rings = painter.rings('ground', 2);
    painter.streaks('ground');
    return () => [1, 2, 3].forEach((x) => rings.put(x, 0, 9, WHITE, 1));
  });
  shell.advance(1);
  expect(stage.drawn().map(({ instances }) => instances.map(([x]) => x))).toEqual([[1, 2]]);
});

test('hiding a layer leaves nothing of it, even after a draw that threw', async () => {
  const { shell, stage, layer } = await paint((painter) => () => {
    painter.rings('ground').put(0, 0, 9, WHITE, 1);
    throw new Error('Half drawn.');
  });
  expect(() => shell.advance(1)).toThrow('Half drawn.');
  layer.hide?.();
  expect(stage.drawn()).toEqual([]);
});

test('a sprite that is asked for once, as a layer is made, still means the same drawing in a later run', async () => {
  const dart = plate('9 0, -9 9, -9 -9');
  const numbers: number[] = [];
  const { host, shell } = await paint((painter) => {
    painter.add(new Particles(painter));
    numbers.push(painter.sprite(dart));
    return () => numbers.push(painter.sprite(dart));
  });
  host.get(couch).start({ scenario: 'still' });
  shell.advance(1);
  expect(numbers).toEqual([0, 0]);
});

test('particles fade by themselves, and a new run starts without them', async () => {
  let particles!: Particles;
  const { host, shell, stage } = await paint((painter) => void (particles = painter.add(new Particles(painter))));
  const ringsAfter = (frames: number) => (shell.advance(frames), stage.instancesOf('rings').length);
  particles.shock(0, 0, 80, WHITE, 1, 0.5);
  expect([ringsAfter(20), ringsAfter(20)]).toEqual([1, 0]);
  particles.shock(0, 0, 80, WHITE, 1, 0.5);
  host.get(couch).start({ scenario: 'still' });
  expect(ringsAfter(1)).toBe(0);
});

test('a rock stands high, and its foot keeps close to the circle that it stands for', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { points } = rock(seed)[0].drawing[0];
    const reaches = points.flatMap((x, at) => (at % 2 ? [] : Math.hypot(x, points[at + 1]) / 12));
    expect(Math.max(...reaches.map((reach) => Math.abs(reach - 1)))).toBeLessThan(0.1);
    expect(Math.max(...facetsOf(rock(seed), 0.3).positions.filter((_, at) => at % 3 === 2))).toBeGreaterThan(0.5);
  }
});

test('sparks fly out within their reach, keep their own colours as others die, and are gone in a second', async () => {
  let particles!: Particles;
  const { host, shell, stage } = await paint((painter) => void (particles = painter.add(new Particles(painter))));
  const sparksAfter = (frames: number) => (shell.advance(frames), stage.instancesOf('streaks'));
  particles.sparks(0, 0, 20, 10, [1, 0, 0]);
  particles.sparks(900, 0, 20, 100, [0, 0, 1]);
  expect(sparksAfter(1).length).toBeGreaterThan(38);
  const late = sparksAfter(24);
  expect(late.length).toBeLessThan(38);
  for (const [, , x, y, red] of late) expect(Math.hypot(x - (red ? 0 : 900), y)).toBeLessThan(red ? 10 : 100);
  expect(Math.min(...late.filter((spark) => spark[6]).map(([, , x, y]) => Math.hypot(x - 900, y)))).toBeGreaterThan(25);
  expect(sparksAfter(35)).toEqual([]);
  particles.sparks(0, 0, 20, 10, WHITE);
  host.get(couch).start({ scenario: 'still' });
  expect(sparksAfter(1)).toEqual([]);
});
