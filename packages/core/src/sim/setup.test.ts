import { expect, test } from 'vitest';
import {
  createRun,
  createSetup,
  defineNumbers,
  definePlugin,
  defineTable,
  tunable,
  type Setup,
  type SimPlugin,
} from './index.ts';
import { kinds, speed, toy, wander } from './toy.fixture.ts';

const setup = createSetup([toy], { seed: 1, scenario: 'toy' });

function hashOf(plugins: SimPlugin[], from: Setup) {
  const run = createRun(plugins, from);
  for (const frame of wander(1, 40)) run.step(frame);
  return run.hash();
}

test('a setup keeps its hash after a default and a content table change', () => {
  const rebalanced = {
    ...toy,
    tunables: [{ ...speed, default: 7 }],
    provides: [kinds.fill({ id: 'light', weight: 3 })],
  };
  expect(hashOf([rebalanced], setup)).toBe(hashOf([toy], setup));
  expect(hashOf([rebalanced], createSetup([rebalanced], { seed: 1, scenario: 'toy' }))).not.toBe(hashOf([toy], setup));
});

test('a plugin that is in the build but not in the setup adds nothing', () => {
  const extra = definePlugin({ id: 'extra', revision: 1, state: [defineNumbers('extra.count', { n: 1 })] });
  expect(hashOf([toy, extra], setup)).toBe(hashOf([toy], setup));
});

test('plugins that only draw, or keep to their own scenarios, stay out of a setup', () => {
  const zoom = tunable('Look.ZOOM', { ...speed, key: 'Look.ZOOM', viewOnly: true } as never);
  const look = definePlugin({ id: 'look', revision: 1, tunables: [zoom] });
  const own = definePlugin({
    id: 'own',
    revision: 2,
    ownScenariosOnly: true,
    scenarios: [{ id: 'own', label: 'Own' }],
  });
  expect(createSetup([toy, look, own], { seed: 1, scenario: 'toy', tunables: { 'Look.ZOOM': 3 } })).toEqual(setup);
  expect(createSetup([toy, look, own], { seed: 1, scenario: 'own' }).plugins).toEqual({ own: 2, toy: 1 });
});

test('state added by a later revision is neither hashed nor snapshotted in older runs', () => {
  const first = definePlugin({
    id: 'grows',
    revision: 1,
    state: [defineNumbers('grows.totals', { a: 1 }), defineTable('grows.rows', 4, { x: 'f32' })],
  });
  const second = definePlugin({
    id: 'grows',
    revision: 2,
    state: [
      defineNumbers('grows.totals', { b: 2, a: 1 }, { fieldsSince: { b: 2 } }),
      defineTable('grows.rows', 8, { y: 'u8', x: 'f32' }, { fieldsSince: { y: 2 } }),
      defineNumbers('grows.more', { c: 3 }, { since: 2 }),
    ],
  });
  const old = createSetup([toy, first], { seed: 1, scenario: 'toy' });
  expect(hashOf([toy, second], old)).toBe(hashOf([toy, first], old));
  expect(createRun([toy, second], old, createRun([toy, first], old).snapshot()).revision('grows')).toBe(1);
  expect(hashOf([toy, second], createSetup([toy, second], { seed: 1, scenario: 'toy' }))).not.toBe(
    hashOf([toy, first], old),
  );
});

test.each<[Partial<Setup>, string | RegExp]>([
  [{ seed: -1 }, /^The setup is not valid at seed/],
  [{ scenario: 'race' }, 'There is no scenario "race" in this build, which has: toy.'],
  [{ options: { endAt: 'soon' } }, /^The setup for "toy" is not valid at endAt/],
  [{ crew: [{}, {}, {}, {}, {}] }, /^The setup is not valid at crew/],
  [{ plugins: { toy: 1, gone: 1 } }, 'This run needs the plugin "gone", which is not in this build.'],
  [{ plugins: { toy: 2 } }, 'needs revision 2 of the plugin "toy", but this build has 1'],
  [{ tunables: { 'Toy.SPEED': 0 } }, 'Toy.SPEED must be a number from 1 to 9, not 0.'],
  [{ content: { 'toy.kinds': [{ id: 'a', weight: 'heavy' }] } }, /^The row "a" of "toy.kinds" is not valid at weight/],
  [
    {
      content: {
        'toy.kinds': [
          { id: 'a', weight: 1 },
          { id: 'a', weight: 2 },
        ],
      },
    },
    'two rows with the id "a"',
  ],
  [{ content: { other: [] } }, 'a content table "other"'],
])('a setup is checked like any other input: %j', (change, message) => {
  expect(() => createRun([toy], { ...setup, ...change })).toThrow(message);
});

test('a tunable with a bad key or default is refused where it is declared', () => {
  const { key, ...details } = speed;
  expect(() => tunable('speed', details)).toThrow('must look like Namespace.CONSTANT');
  expect(() => tunable(key, { ...details, default: 1.5, integer: true })).toThrow('must be a whole number from 1 to 9');
});
