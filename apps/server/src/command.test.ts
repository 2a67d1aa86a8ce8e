import { definePlugin, invariants, type SimPlugin } from '@fourship/core/sim';
import { runTestCommand } from '@fourship/kit/testing/server';
import manifest from 'virtual:fourship/manifest';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';

// Without plugins' flags when a run is meant to fail, so that no replay of it is written.
const fourship = (line: string, extra: SimPlugin[] = []) =>
  runTestCommand(line.split(' '), { manifest, sim: [...sim, ...extra], server: extra.length > 0 ? [] : server });

test('plugins lists each id and version', async () => {
  const listed = (await fourship('plugins --json')).json;
  expect(listed).toContainEqual(
    expect.objectContaining({ id: 'survival', version: expect.stringMatching(/^\d+\.\d+\.\d+/) }),
  );
});

test('sim reports the run, the same for one seed and not for another', async () => {
  const [first, again, other] = await Promise.all(
    [7, 7, 8].map((seed) => fourship(`sim --seed ${seed} --pilots 2 --ticks 600 --json`)),
  );
  const pilot = {
    x: expect.any(Number),
    y: expect.any(Number),
    hp: expect.any(Number),
    level: expect.any(Number),
    kills: expect.any(Number),
  };
  expect(first.json).toMatchObject({ ticks: 600, outcome: 'running', pilots: [pilot, pilot] });
  expect(first.json.peakEnemies).toBeGreaterThanOrEqual(Math.max(1, first.json.enemies));
  expect(again.json.hash).toBe(first.json.hash);
  expect(other.json.hash).not.toBe(first.json.hash);
});

test('a solo hash is the same without the tether, the camera and the HUD', async () => {
  const [full, bare] = await Promise.all(
    ['', ' --without coop-tether,camera --without hud'].map((flags) => fourship(`sim --ticks 600 --json${flags}`)),
  );
  expect(bare.json.hash).toBe(full.json.hash);
});

test('--set repeats, and changes the run', async () => {
  const { json } = await fourship('sim --ticks 60 --set Waves.HELD_COUNT=300 --set Pilot.DAMAGE_TAKEN=0 --json');
  expect(json.peakEnemies).toBe(300);
});

test('a clean soak exits 0, with its progress on stderr', async () => {
  const { code, json, stderr } = await fourship('soak --runs 2 --ticks 120 --seed 5 --json');
  expect(code).toBe(0);
  expect(json).toMatchObject({ runs: [{ seed: 5, ticks: 120, outcome: 'running' }, { seed: 6 }], failures: [] });
  expect(stderr).toContain('2/2');
});

test.each<[Partial<SimPlugin>, string]>([
  [{ provides: [invariants.fill(({ tick }) => (tick > 20 ? 'too late' : undefined))] }, 'too late'],
  [
    {
      systems: [
        {
          id: 'crash',
          phase: 'settle',
          run: () => {
            throw new Error('boom');
          },
        },
      ],
    },
    'the tick threw: boom',
  ],
])('a soak that finds a fault names it and exits 1', async (fault, message) => {
  const { code, json } = await fourship('soak --runs 1 --ticks 120 --json', [
    definePlugin({ id: 'faulty', revision: 1, ...fault }),
  ]);
  expect([code, json.failures[0].message]).toEqual([1, message]);
});

test.each([
  ['sim --pilots 5', '--pilots must be a whole number from 1 to 4, not "5".'],
  ['sim --ticks many', '--ticks must be a whole number'],
  ['sim --mode race', 'There is no scenario "race"'],
  ['sim --set Nope.KEY=1', 'Nope.KEY is not a tunable in this build.'],
  ['sim --set CoopTether.TETHER_RADIUS=341', 'CoopTether.TETHER_RADIUS must be a number from 160 to 340, not 341.'],
  ['sim --set CoopTether.TETHER_RADIUS', '--set takes KEY=VALUE'],
  ['sim --without nope', 'There is no plugin "nope"'],
  ['sim --bogus', "unknown option '--bogus'"],
  ['simm', "unknown command 'simm'"],
])('`%s` exits 2 with one line', async (line, message) => {
  const { code, stdout, stderr } = await fourship(line);
  expect([code, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(message);
});

test.each([
  ['sim --json --pilots 5', 'refused'],
  ['sim --bogus --json', 'bad-usage'],
])('`%s` also prints its refusal as JSON, with a code', async (line, code) => {
  const { json, stderr } = await fourship(line);
  expect(json).toEqual({ error: { code, message: stderr.trimEnd() } });
});

test.each(['serve', 'plugins', 'sim', 'soak'])('%s has --help', async (name) => {
  const { code, stdout } = await fourship(`${name} --help`);
  expect([code, stdout.split('\n')[0]]).toEqual([0, `Usage: fourship ${name} [options]`]);
});
