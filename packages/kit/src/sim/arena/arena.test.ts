import { cos, createRandom, hashText, sin } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { openArena } from './arena.ts';
import { withRoundSolids } from './round-solids.ts';

const field = openArena(2000, 1600);
const boulder = withRoundSolids(field, [{ x: 0, y: 0, radius: 100 }]);

/** Overlapping rocks in a cup that opens to the left, which nothing leaves by sliding. */
const cup = withRoundSolids(
  field,
  Array.from({ length: 13 }, (_, at) => {
    const angle = (at - 6) * 0.3;
    return { x: cos(angle) * 260, y: sin(angle) * 260, radius: 60 };
  }),
);

test('an open arena has only bounds', () => {
  const body = { x: 5000, y: -5000 };
  field.keepClear(body, 16);
  expect([body, field.open, field.reach(-900, 0, 900, 0)]).toEqual([{ x: 984, y: -784 }, true, 1]);
  expect(withRoundSolids(field, [])).toBe(field);
});

test('a line stops at the face of a solid, sooner if it is wide, and never on its way out', () => {
  expect(boulder.reach(-300, 0, 100, 0)).toBeCloseTo(0.5);
  expect(boulder.reach(-300, 0, 100, 0, 40)).toBeCloseTo(0.4);
  expect(boulder.reach(-105, 0, -95, 0)).toBeCloseTo(0.5);
  const clear = [boulder.reach(-300, 101, 300, 101), boulder.reach(-300, 0, -101, 0), boulder.reach(-99, 0, -300, 0)];
  expect(clear).toEqual([1, 1, 1]);
});

test("two plugins' solids add up", () => {
  const both = withRoundSolids(boulder, [{ x: 400, y: 0, radius: 100 }]);
  expect([0, 200, 400].map((x) => both.isSolid(x, 0, 10))).toEqual([true, false, true]);
  expect([both.reach(200, 0, 0, 0), both.reach(200, 0, 400, 0)]).toEqual([0.5, 0.5]);
});

test('wherever a body starts, among heaped rocks or against the bounds, it ends clear and inside', () => {
  const random = createRandom(1, 'rocks');
  const anywhere = () => ({ x: random.between(-1100, 1100), y: random.between(-900, 900) });
  const rocks = Array.from({ length: 50 }, () => ({ ...anywhere(), radius: random.between(30, 160) }));
  const heaped = withRoundSolids(field, rocks);
  const stuck = [...rocks.map(({ x, y }) => ({ x, y })), ...Array.from({ length: 2000 }, anywhere)].filter((body) => {
    const radius = random.pick([0, 16, 72]);
    heaped.keepClear(body, radius);
    const buried = rocks.some((rock) => Math.hypot(rock.x - body.x, rock.y - body.y) < rock.radius + radius - 1e-6);
    return buried || Math.abs(body.x) > 1000 - radius || Math.abs(body.y) > 800 - radius;
  });
  expect(stuck).toEqual([]);
});

test('the ways lead out of a dead end and round it, from anywhere', () => {
  const [ways, target, heading] = [cup.createWays(), { x: 600, y: 0 }, { x: 0, y: 0 }];
  ways.leadTo([target]);
  const random = createRandom(2, 'starts');
  const lost = Array.from({ length: 60 }, () => ({
    x: random.between(-500, 180),
    y: random.between(-300, 300),
  })).filter((body) => {
    for (let step = 0; step < 600; step++) {
      const distance = Math.hypot(target.x - body.x, target.y - body.y);
      if (distance < 5) return false;
      Object.assign(heading, { x: (target.x - body.x) / distance, y: (target.y - body.y) / distance });
      ways.detour(body.x, body.y, heading);
      Object.assign(body, { x: body.x + heading.x * 3, y: body.y + heading.y * 3 });
      cup.keepClear(body, 12);
    }
    return true;
  });
  expect(lost).toEqual([]);
  expect(ways.detour(800, 300, heading)).toBe(false);
});

test('the ways depend on the last targets alone, so a restored run finds the same ones', () => {
  const survey = (ways, targets) => {
    ways.leadTo(targets);
    return Array.from({ length: 400 }, (_, at) => {
      const heading = { x: 0, y: 0 };
      ways.detour((at % 20) * 50 - 500, Math.floor(at / 20) * 50 - 500, heading);
      return heading;
    });
  };
  const used = cup.createWays();
  const before = survey(used, [{ x: -700, y: 40 }]);
  survey(used, [{ x: 601, y: 9 }]);
  expect(survey(used, [{ x: 600, y: 10 }])).toEqual(survey(cup.createWays(), [{ x: 600, y: 10 }]));
  expect(survey(used, [{ x: 600, y: 10 }])).not.toEqual(before);
});

test('the answers never change, since replays among solids depend on them', () => {
  const [ways, random] = [cup.createWays(), createRandom(3, 'places')];
  ways.leadTo([{ x: 600, y: 0 }]);
  const answers = Array.from({ length: 300 }, () => {
    const [body, heading] = [
      { x: random.between(-400, 400), y: random.between(-400, 400) },
      { x: 0, y: 0 },
    ];
    cup.keepClear(body, 16);
    return [body, ways.detour(body.x, body.y, heading), heading, cup.reach(body.x, body.y, 600, 0)];
  });
  expect(hashText(JSON.stringify(answers))).toMatchInlineSnapshot(`3169778565`);
});

test('ground that hurts still does once rocks are added to it', () => {
  const rocky = withRoundSolids({ ...field, isHarmful: (x) => x > 300 }, [{ x: 0, y: 0, radius: 100 }]);
  expect([200, 400].map((x) => rocky.isHarmful?.(x, 0, 0))).toEqual([false, true]);
});
