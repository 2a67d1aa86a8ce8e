import { runTestCommand, temporaryFolder, TEST_TOKEN } from '@fourship/kit/testing/server';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plugins, record, serveBoards } from '../../testing/boards.fixture.ts';

async function start() {
  const server = await serveBoards();
  onTestFinished(() => void vi.unstubAllEnvs());
  function boards(token: string, ...args: string[]) {
    vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', token);
    return runTestCommand(['boards', ...args, '--url', server.url, '--json'], plugins);
  }
  return { server, boards, file: join(temporaryFolder(), 'run.fsreplay') };
}

test("bots fly a par, which only an operator can enter, and a person's run needs no token", async () => {
  const { server, boards, file } = await start();
  const flown = (await boards('', 'fly', 'weekly', file, '--pilots', '2')).json as { hash: string; score: number };
  expect((await runTestCommand(['replay', 'verify', file, '--json'], plugins)).json).toMatchObject({
    ok: true,
    hash: flown.hash,
  });
  expect(await boards('', 'enter', 'weekly', file)).toMatchObject({ code: 1, json: { accepted: false, code: 'bots' } });
  expect(await boards(TEST_TOKEN, 'enter', 'weekly', file, '--name', ' Par & co ')).toMatchObject({
    code: 0,
    json: { accepted: true, score: flown.score, rank: 1, reason: null },
  });
  expect(await boards(TEST_TOKEN, 'enter', 'weekly', file, '--name', 'Copy')).toMatchObject({
    code: 1,
    json: { reason: 'That flight is on the board already.' },
  });
  expect((await boards('', 'show', 'Weekly', '--pilots', '2')).json).toMatchObject([
    { rank: 1, name: 'Par & co', score: flown.score, bots: true },
  ]);
  expect((await boards('', 'show', 'weekly')).json).toEqual([]);

  writeFileSync(file, record(await server.setupOf('weekly')));
  expect((await boards('', 'enter', 'weekly', file, '--name', 'Ada')).json).toMatchObject({ accepted: true, rank: 1 });
});

test('a refusal exits with 1 and its cause, and bad input with 2', async () => {
  const { boards, file } = await start();
  const said = async (...args: string[]) => {
    const { code, json } = await boards(TEST_TOKEN, ...args);
    const { reason, error } = json as { reason?: string; error?: { message: string } };
    return [code, reason ?? error?.message];
  };
  expect(await said('enter', 'daily', file)).toEqual([2, `Cannot read ${file}: there is no such file or folder.`]);
  expect(await said('fly', 'monthly', file)).toEqual([2, 'There is no board "monthly" on this server.']);
  expect(await said('fly', 'daily', file, '--set', 'Nothing=1')).toEqual([2, expect.stringContaining('Nothing')]);
  await said('fly', 'daily', file, '--set', 'Pilot.DAMAGE_TAKEN=0');
  expect(await said('enter', 'daily', file)).toEqual([1, expect.stringContaining('Pilot.DAMAGE_TAKEN was changed')]);
  expect(await said('enter', 'weekly', file)).toEqual([1, expect.stringContaining('seed')]);
  expect(await said('enter', 'daily', file, '--name', ' ')).toEqual([1, expect.stringContaining('A name has')]);
  writeFileSync(file, JSON.stringify({ seed: 1, ticks: [[0, 0, 0, 0, 0]] }));
  expect((await said('enter', 'daily', file))[0]).toBe(1);
  writeFileSync(file, Buffer.alloc(4 * 2 ** 20));
  expect(await said('enter', 'daily', file)).toEqual([1, 'The file is over the limit of 3 MB.']);
});
