import { TEST_TOKEN } from '@fourship/kit/testing/server';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { toy } from '../../shared/toy.fixture.ts';
import { serveLiveops } from '../liveops.fixture.ts';
import { tunablesCommand } from './command.fixture.ts';

afterEach(() => vi.unstubAllEnvs());

async function serve() {
  vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', TEST_TOKEN);
  const server = await serveLiveops();
  const run = (...args: string[]) => tunablesCommand([toy], ...args, '--url', server.url);
  function importing(contents: object, ...flags: string[]) {
    const file = join(server.data, 'file.json');
    writeFileSync(file, JSON.stringify(contents));
    return run('import', file, ...flags);
  }
  return { ...server, run, importing, values: async () => (await server.read('/api/tunables')).values };
}

test('set changes the keys that it is given, and leaves the rest', async () => {
  const { run, publish, read } = await serve();
  await publish({ 'Toy.SPEED': 4, 'Toy.LIVES': 5 });
  expect((await run('set', 'glow = 0,5', 'Toy.LIVES=default', '--note', 'Dimmer')).stdout).toBe(
    'Toy.GLOW: default → 0.5\nToy.LIVES: 5 → default\nPublished revision 2.\n',
  );
  const [latest] = await read('/api/tunables/history');
  expect([latest.values, latest.note]).toEqual([{ 'Toy.SPEED': 4, 'Toy.GLOW': 0.5 }, 'Dimmer']);
});

test('sets that are made at the same moment all take effect', async () => {
  const { run, values } = await serve();
  const results = await Promise.all(
    ['Toy.SPEED=4', 'Toy.LIVES=5', 'Toy.GLOW=0'].map((one) => run('set', one, '--json')),
  );
  expect(results.map(({ stdout }) => JSON.parse(stdout).revision).sort()).toEqual([1, 2, 3]);
  expect(await values()).toEqual({ 'Toy.SPEED': 4, 'Toy.LIVES': 5, 'Toy.GLOW': 0 });
});

test.each([
  ['Toy.SPEED', 'KEY=VALUE'],
  ['Toy.SPEED=', 'must be a number'],
  ['Toy.SPEED=99', 'from 0 to 10'],
  ['Toy.SPEDE=1', 'Did you mean Toy.SPEED?'],
  ['Toy.SPEDE=default', 'is not a key'],
  ['lives=3', 'given twice'],
])('set refuses %s, and publishes nothing', async (change, cause) => {
  const { run, values } = await serve();
  expect(await run('set', 'Toy.LIVES=2', change)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(await values()).toEqual({});
});

test('set and import warn of a change that an overlay hides', async () => {
  const { run, importing, putOverlay } = await serve();
  await putOverlay('fast', { values: { 'Toy.SPEED': 9 }, note: '' });
  const warning = 'Warning: the overlay fast sets Toy.SPEED to 9, and wins while it is on.\n';
  expect((await run('set', 'Toy.SPEED=4', 'Toy.LIVES=2')).stderr).toBe(warning);
  expect((await run('set', 'Toy.LIVES=4')).stderr).toBe('');
  expect((await importing({ 'Toy.SPEED': 5 })).stderr).toBe(warning);
});

const EDITED_EXPORT = { revision: 1, values: { 'Toy.SPEED': 5, 'Toy.GLOW': 0.5 } };

test('importing an older file warns of each later change that it undoes', async () => {
  const { publish, importing, values } = await serve();
  await publish({ 'Toy.SPEED': 4, 'Toy.GLOW': 0.5 });
  await publish({ 'Toy.SPEED': 5, 'Toy.LIVES': 7 });
  const { stderr, json } = await importing(EDITED_EXPORT, '--json');
  expect(stderr).toMatch(/from revision 1.*--merge.*\n {2}Toy.GLOW: 0.5 → default\n {2}Toy.LIVES: default → 7\n$/);
  expect(json).toMatchObject({ undone: [{ key: 'Toy.GLOW' }, { key: 'Toy.LIVES' }] });
  expect(await values()).toEqual(EDITED_EXPORT.values);
  expect((await importing({ ...EDITED_EXPORT, revision: 3 })).stderr).toBe('');
});

test("--merge takes the file's edits, keeps later changes, and says where both changed one key", async () => {
  const { publish, importing, values } = await serve();
  await publish({ 'Toy.SPEED': 4, 'Toy.GLOW': 0.5 });
  await publish({ 'Toy.SPEED': 4, 'Toy.LIVES': 7 });
  expect((await importing(EDITED_EXPORT, '--merge')).stderr).toBe('');
  expect(await values()).toEqual({ 'Toy.SPEED': 5, 'Toy.LIVES': 7 });
  const { stderr } = await importing({ revision: 2, values: { 'Toy.SPEED': 9, 'Toy.LIVES': 7 } }, '--merge');
  expect(stderr).toMatch(/kept in place of the file's own values:\n {2}Toy.SPEED: 4 → 5\n$/);
  await importing({ 'Toy.GLOW': 0 }, '--merge');
  expect(await values()).toEqual({ 'Toy.SPEED': 5, 'Toy.LIVES': 7, 'Toy.GLOW': 0 });
});
