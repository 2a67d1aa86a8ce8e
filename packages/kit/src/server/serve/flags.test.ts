import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { addServeFlags } from './flags.ts';

const read = (...args: string[]) => addServeFlags(new Command()).parse(args, { from: 'user' }).opts();
afterEach(() => vi.unstubAllEnvs());

test('a public address always ends in one slash', () => {
  expect(read('--public-url', 'https://a.example').publicUrl).toBe('https://a.example/');
  expect(read('--public-url', 'https://a.example/play//').publicUrl).toBe('https://a.example/play/');
});

test.each([
  ['--public-url', 'a.example'],
  ['--public-url', 'javascript:alert(1)'],
  ['--public-url', 'https://me:hunter2@a.example'],
  ['--database', 'mysql://me:hunter2@127.0.0.1'],
  ['--redis', 'localhost:6379'],
  ['--redis', 'redis://:hunter2#1@127.0.0.1'],
  ['--redis', 'redis://:hunter2%@127.0.0.1'],
  ['--database', 'postgres://me:hunter2/x@127.0.0.1/game'],
  ['--host', ''],
  ['--trust-proxy', 'yes'],
])('%s %j is refused by name, without repeating a password', (flag, value) => {
  expect(() => read(flag, value)).toThrow(flag);
  expect(() => read(flag, value)).not.toThrow('hunter2');
});

test('an address is tidied as its driver needs it, and may name a Unix socket', () => {
  expect(read('--redis', 'REDISS://:A%23b@127.0.0.1\r').redis).toBe('rediss://:A%23b@127.0.0.1');
  expect(read('--database', 'postgres://me@/game?host=/run').database).toBe('postgres://me@/game?host=/run');
});

test('addresses may come from the environment, where an empty one is unset', () => {
  vi.stubEnv('FOURSHIP_DATABASE_URL', 'postgres://127.0.0.1/game');
  vi.stubEnv('FOURSHIP_REDIS_URL', '');
  expect(read()).toEqual({ port: 4444, data: '.data', database: 'postgres://127.0.0.1/game' });
});
