import { definePlugin } from '@fourship/core/sim';
import { runTestCommand } from '@fourship/kit/testing/server';
import hangar from '@fourship/plugin-hangar/server';
import { scenarioRules } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import career from './index.ts';
import { pacingOf } from './report.ts';

/** Every mode is won by lasting twenty seconds. */
const brief = definePlugin({
  id: 'brief',
  revision: 1,
  requires: ['survival'],
  provides: ['mission', 'endless', 'swarm'].map((id) => scenarioRules.patch(id, { seconds: 20, wonBy: 'time' })),
});
const plugins = { sim: [...sim, brief], server: [career, hangar] };

test('a career is the same for the same seed, and flies only what it has unlocked', async () => {
  const { code, json } = await runTestCommand(['career', '--runs', '4', '--seed', '3', '--json'], plugins);
  expect(code).toBe(0);
  expect(json.runs).toHaveLength(4);
  expect(json.runs[0]).toMatchObject({
    seconds: 20,
    sector: 'open',
    gun: 'scattergun',
    unlocked: expect.arrayContaining(['hull:taurus']),
  });
  json.runs.forEach(({ hull, gun, sector }, at) => {
    const later = [...json.runs.slice(at).flatMap(({ unlocked }) => unlocked), ...json.locked];
    expect([`hull:${hull}`, `gun:${gun}`, `sector:${sector}`].filter((ref) => later.includes(ref))).toEqual([]);
  });
  expect(json.locked).toContain('sector:star');
  expect((await runTestCommand(['career', '--runs', '4', '--seed', '3', '--json'], plugins)).json).toEqual(json);
}, 60_000);

test.each([
  [['--runs', '0'], plugins, '--runs must be a whole number from 1 to 1000'],
  [[], { ...plugins, server: [career] }, 'needs the plugin "hangar"'],
])('career %j is refused with the cause', async (flags, build, cause) => {
  expect(await runTestCommand(['career', ...flags], build)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

test('the wait for an unlock counts a dry spell at the end, while anything is still locked', () => {
  const runs = [1, 1, 0, 1, 0, 0, 0].map((count) => ({ seconds: 900, unlocked: Array(count).fill('paint:ember') }));
  expect(pacingOf({ runs, locked: ['paint:opal'] })).toEqual({ hours: 1.75, openingStreak: 2, longestWait: 4 });
  expect(pacingOf({ runs, locked: [] }).longestWait).toBe(2);
});
