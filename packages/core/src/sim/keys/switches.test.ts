import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import {
  createRun,
  createSetup,
  defineContent,
  definePlugin,
  findValueProblems,
  keysOf,
  playability,
  retune,
  startTrial,
  usableValues,
} from '../index.ts';

const row = z.object({ id: z.string(), on: z.optional(z.string()) });
const balls = defineContent('court.balls', row);
const tricks = defineContent('court.tricks', row, {
  needs: ({ on = '' }) => [[{ key: on === 'spin' ? 'court.tricks' : balls.key }, on]],
});
const laws = defineContent('court.laws', row, { fixed: true });
const court = definePlugin({
  id: 'court',
  revision: 1,
  content: [tricks, balls, laws],
  scenarios: [
    { id: 'singles', label: 'Singles' },
    { id: 'doubles', label: 'Doubles' },
    { id: 'league', label: 'League', options: z.object({ season: z.number() }) },
  ],
  provides: [
    balls.fill({ id: 'soft' }, { id: 'hard' }),
    tricks.fill({ id: 'spin', on: 'soft' }, { id: 'curl', on: 'spin' }, { id: 'smash', on: 'hard' }),
    laws.fill({ id: 'let' }),
    playability.fill(({ content }) => (content(balls).length === 0 ? 'It needs a ball.' : undefined)),
  ],
});
const beach = definePlugin({
  id: 'beach',
  revision: 1,
  scenarios: [{ id: 'volley', label: 'Volley' }],
  provides: [balls.fill({ id: 'big' })],
});
const tide = definePlugin({ id: 'tide', revision: 1, requires: ['beach'], start: () => undefined });
const build = [court, beach, tide, definePlugin({ id: 'only-looks', revision: 1 })];
const keys = keysOf(build);

const off = (...names: string[]) => Object.fromEntries(names.map((name) => [`Switch.${name}`, 0]));
const setUp = (tunables: Record<string, number>, scenario = 'singles') =>
  createSetup(build, { seed: 1, scenario, tunables });
const NO_BALLS = off('court.balls.soft', 'court.balls.hard', 'court.balls.big');

test('each mode, each plugin that takes part and each row of a table that is not fixed has a switch', () => {
  expect(keys.map(({ key }) => key.replace('Switch.', '')).join(' ')).toBe(
    'mode.singles mode.doubles mode.league mode.volley plugin.court plugin.beach plugin.tide ' +
      'court.tricks.spin court.tricks.curl court.tricks.smash court.balls.big court.balls.soft court.balls.hard',
  );
  expect(() => setUp({ 'Switch.mode.doubles': 0.5 })).toThrow('must be a whole number from 0 to 1');
});

test('a switch that is on changes nothing', () => {
  expect(setUp({ 'Switch.court.balls.soft': 1 })).toEqual(setUp({}));
});

test('a row goes with all that need it, and the setup says why', () => {
  const { content, switchedOff } = setUp(off('court.balls.soft'));
  expect(content[balls.key]).toEqual([{ id: 'big' }, { id: 'hard' }]);
  expect(content[tricks.key]).toEqual([{ id: 'smash', on: 'hard' }]);
  expect(switchedOff).toEqual(['Switch.court.balls.soft']);
});

test('a plugin goes with its rows and its modes, once those that require it have gone', () => {
  expect(() => setUp(off('plugin.beach'))).toThrow('The plugin "tide" requires "beach"');
  const values = off('plugin.beach', 'plugin.tide');
  expect(setUp(values)).toMatchObject({ content: { [balls.key]: [{ id: 'soft' }, { id: 'hard' }] } });
  expect(setUp(values).plugins).toEqual({ court: 1 });
  expect(() => setUp(values, 'volley')).toThrow('Volley is switched off');
});

test("a mode that is off starts for nobody but a trial's bots", () => {
  const values = off('mode.doubles', 'plugin.beach', 'plugin.tide');
  expect(() => setUp(values, 'doubles')).toThrow('Doubles is switched off');
  for (const scenario of ['doubles', 'volley']) {
    expect(startTrial(build, { id: 't', label: '', scenario, ticks: 1 }, 1, values).run.setup.scenario).toBe(scenario);
  }
});

test('no switch reaches a run in flight', () => {
  expect(retune(createRun(build, setUp({})), off('mode.singles', 'plugin.tide', 'court.balls.soft'))).toBeUndefined();
});

test('switches that leave nothing to play are refused with the cause', () => {
  expect(() => setUp(off('plugin.court', 'mode.volley'))).toThrow('No mode would be left to play.');
  expect(() => setUp(NO_BALLS)).toThrow('Singles could not be played. It needs a ball.');
});

test('only the switches at fault are blamed, so a page that cannot obey them still obeys the rest', () => {
  const values = { ...NO_BALLS, ...off('mode.doubles') };
  expect(findValueProblems(keys, values).map(({ key }) => key)).toEqual(expect.arrayContaining(Object.keys(NO_BALLS)));
  expect(usableValues(keys, values)).toEqual(off('mode.doubles'));
});
