import type { Launcher, MenuEntry } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { arrangeTitle, type TitleItem } from './title-items.ts';

const way = (label: string, group?: string) => ({ id: label, label, group }) as Launcher;
const entry = (label: string, more: Partial<MenuEntry> = {}) => ({ menu: 'title', label, ...more }) as MenuEntry;

function nameOf(item: TitleItem): unknown {
  if (item.kind === 'group') return { [item.group]: item.items.map(nameOf) };
  return item.kind === 'play' ? 'Play' : item.kind === 'entry' ? item.entry.label : item.launcher.label;
}

function arranged(...given: Parameters<typeof arrangeTitle>) {
  const { large, small } = arrangeTitle(...given);
  return [large.map(nameOf), small.map(nameOf)];
}

const MODES = ['Mission', 'Endless', 'Swarm', 'Practice', 'Hill'].map((label) => way(label));
const [online, crew] = [way('Online', 'together'), entry('Crew', { group: 'together' })];
const [shop, replays] = ['Shop', 'Replays'].map((label) => entry(label, { group: 'hangar' }));

test('a full title is Continue, Play, Together and Hangar, and an entry with no group stays in sight', () => {
  const entries = [shop, entry('Credits'), replays, crew, entry('Continue', { primary: true })];
  expect(arranged([...MODES, online], entries, true)).toEqual([
    ['Continue', 'Play', { together: ['Online', 'Crew'] }, { hangar: ['Shop', 'Replays'] }],
    ['Credits'],
  ]);
});

test('a group of one is that one', () => {
  expect(arranged([...MODES, way('Drift', 'no such group'), online], [replays], false)).toEqual([
    ['Play', 'Online', 'Replays'],
    [],
  ]);
});

test('a small game has no submenus, and a screen before a run only if there is something to choose on it', () => {
  const launchers = [way('Rookie'), way('Pro'), online];
  expect(arranged(launchers, [replays, crew], false)).toEqual([
    ['Rookie', 'Pro', 'Online'],
    ['Replays', 'Crew'],
  ]);
  expect(arranged(launchers, [], true)).toEqual([['Play', 'Online'], []]);
  expect(arranged([online], [], true)).toEqual([['Online'], []]);
});
