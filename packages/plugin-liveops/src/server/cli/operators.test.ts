import { requireToken, routes } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { runTestCommand, TEST_TOKEN } from '@fourship/kit/testing/server';
import type { Express } from 'express';
import { afterEach, expect, test, vi } from 'vitest';
import liveops from '../index.ts';
import { serveLiveops } from '../liveops.fixture.ts';

afterEach(() => vi.unstubAllEnvs());

const addRoute = (host: Host, app: Express) =>
  void app.all('/stranger', host.get(requireToken), (_request, response) => void response.json('done'));
const stranger = { id: 'stranger', provides: [routes.fill({ load: async () => ({ default: addRoute }) })] };

async function serve() {
  const server = await serveLiveops({ server: [liveops, stranger] });
  const runAs = (token: string, ...args: string[]) => {
    vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', token);
    return runTestCommand([...args, '--url', server.url], { server: [liveops] });
  };
  const operators = (...args: string[]) => runAs(TEST_TOKEN, 'operators', ...args);
  const add = async (...args: string[]) => (await operators('add', ...args)).stdout.trim();
  const statusOf = async (token: string, method: string, path: string) =>
    (await server.request(path, { method, headers: { Authorization: `Bearer ${token}` } })).status;
  return { ...server, runAs, operators, add, statusOf };
}

test("each role may do what the one below may, and a stranger's route is not writable by a viewer", async () => {
  const { add, statusOf } = await serve();
  const tokens = [await add('v'), await add('e', '--role', 'editor'), await add('a', '--role', 'Admin'), TEST_TOKEN];
  const statuses = (method: string, path: string) => Promise.all(tokens.map((token) => statusOf(token, method, path)));
  expect(await statuses('GET', '/metrics')).toEqual([200, 200, 200, 200]);
  expect(await statuses('GET', '/stranger')).toEqual([200, 200, 200, 200]);
  expect(await statuses('POST', '/stranger')).toEqual([403, 200, 200, 200]);
  expect(await statuses('PUT', '/api/tunables')).toEqual([403, 428, 428, 428]);
  expect(await statuses('GET', '/api/operators')).toEqual([403, 403, 200, 200]);
  expect(await statuses('POST', '/api/operators')).toEqual([403, 403, 422, 422]);
  expect(await statuses('DELETE', '/api/operators/nobody')).toEqual([403, 403, 404, 404]);
});

test('History names who published, and still does once they are revoked', async () => {
  const { add, runAs, operators, read } = await serve();
  const [editor, viewer] = [await add("Level O'Design", '--role', 'editor'), await add('dashboard')];
  expect((await runAs(editor, 'tunables', 'set', 'Toy.SPEED=4')).code).toBe(0);
  expect(await runAs(viewer, 'tunables', 'set', 'Toy.SPEED=5')).toMatchObject({
    code: 2,
    stderr: 'This needs an editor, and dashboard is a viewer.\n',
  });
  expect((await operators('revoke', "level o'design")).code).toBe(0);
  expect((await runAs(editor, 'tunables', 'set', 'Toy.SPEED=6')).stderr).toBe('That token has been revoked.\n');
  expect(await read('/api/tunables/history')).toMatchObject([{ by: "Level O'Design" }]);
  expect((await operators('list')).stdout).toMatch(/Design +editor +revoked .* by console-token/);
});

test('a script that keeps sending a revoked token does not shut its address out', async () => {
  const { add, operators, statusOf } = await serve();
  const token = await add('scraper');
  await operators('revoke', 'scraper');
  for (let scrape = 0; scrape < 15; scrape++) expect(await statusOf(token, 'GET', '/metrics')).toBe(401);
  expect(await statusOf(TEST_TOKEN, 'GET', '/metrics')).toBe(200);
});

test.each([
  [['add', 'Console-Token'], 'already an operator'],
  [['add', '=cmd()'], 'A name starts with'],
  [['add', 'a\u202eb'], 'A name starts with'],
  [['add', 'a'.repeat(61)], 'at most 60'],
  [['add', 'a', '--role', 'owner'], '--role must be'],
  [['revoke', 'nobody'], 'No operator named nobody'],
  [['revoke', 'console-token'], 'Change FOURSHIP_CONSOLE_TOKEN'],
])('operators %j is refused with its cause', async (args, cause) => {
  const { operators } = await serve();
  expect(await operators(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect((await operators('list', '--json')).json).toEqual([]);
});
