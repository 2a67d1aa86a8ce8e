import { createRandom } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { fly } from '../flight.fixture.ts';

test.each(['belt', 'derelict', 'star'])('in the %s, a horde is kept clear exactly as each of it would be', (sector) => {
  const { field, step } = fly(sector);
  const random = createRandom(1, 'bodies');
  for (const ticks of [0, 29, 391, 9]) {
    step(ticks);
    const bodies = Array.from({ length: 4000 }, () => ({
      x: Math.fround(random.between(-1600, 1600)),
      y: Math.fround(random.between(-1200, 1200)),
      radius: 4 + random.below(44),
    }));
    const [xs, ys] = [Float32Array.from(bodies, ({ x }) => x), Float32Array.from(bodies, ({ y }) => y)];
    field.arena.keepRowsClear(bodies.length, xs, ys, (row) => bodies[row].radius);
    for (const body of bodies) field.arena.keepClear(body, body.radius);
    expect(bodies.filter(({ x, y }, row) => Math.fround(x) !== xs[row] || Math.fround(y) !== ys[row])).toEqual([]);
  }
});
