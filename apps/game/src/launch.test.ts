import type { Launcher } from '@fourship/core/view';
import { expect, it } from 'vitest';
import { readQuery } from './couch/read-query.ts';
import { launcherFor } from './launch.ts';

const load = async () => ({ default: () => undefined });
const launcher = (id: string, parameter?: string): Launcher => ({
  id,
  parameter,
  label: id,
  description: '',
  order: 0,
  load,
});
const all = [launcher('mission'), launcher('online', 'room')];
const chosen = (query: string) => launcherFor(all, new URLSearchParams(query))?.id;
const read = (query: string) => readQuery(new URLSearchParams(query));

it('chooses a launcher by its mode or its own parameter', () => {
  expect(['mode=Mission', 'room=ABCD', 'debug', 'mode='].map(chosen)).toEqual([
    'mission',
    'online',
    undefined,
    undefined,
  ]);
});

it('lists the modes when asked for one that is not in the build', () => {
  expect(() => chosen('mode=duel')).toThrow('There is no mode "duel" in this build, which has: mission, online.');
});

it('reads seed, bots and autopilot', () => {
  expect(read('seed=0&bots=3&autopilot')).toEqual({ seed: 0, bots: 3, autopilot: true });
  expect(read('autopilot=0')).toEqual({ seed: undefined, bots: 0, autopilot: false });
});

it.each(['seed=-1', 'seed=abc', 'seed=4294967296', 'bots=4', 'bots=1.5'])('refuses %s with its bounds', (query) => {
  expect(() => read(query)).toThrow(/must be a whole number from 0 to \d+/);
});
