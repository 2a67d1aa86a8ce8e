import type { WhyLocked } from '@fourship/kit/view';
import { expect, test } from 'vitest';
import { settingsOf, settlingNoteOf } from './mode-settings.ts';

const option = (id: string, ...values: (string | number)[]) => ({
  id,
  label: id,
  choices: values.map((value) => ({ value, label: `${value}` })),
});
const modes = [
  { id: 'race', label: 'Race', options: [option('sector', 'open', 'belt', 'star'), option('heat', 0, 1)] },
];

/** The belt is shut, and there is heat only in the open. */
const whyLocked: WhyLocked = (kind, value, options) => {
  if (kind === 'sector') return value === 'belt' ? 'Win a race.' : undefined;
  return value === 0 || options?.sector === 'open' ? undefined : 'Win here.';
};

test("the host's buttons pass over what their profile has not opened, and say what would open it", () => {
  const [, sector] = settingsOf(modes, { mode: 'race', options: { sector: 'open', heat: 1 } }, whyLocked);
  expect(sector.next).toEqual({ mode: 'race', options: { sector: 'star', heat: 0 } });
  const [, , heat] = settingsOf(modes, sector.next!, whyLocked);
  expect(heat).toMatchObject({ next: undefined, locked: 'Win here.' });
});

test('options that another choice has settled are left out, until it is taken back', () => {
  const choices = [
    { value: 'none', label: 'none' },
    { value: 'daily', label: 'daily', description: 'All fly alike.', settlesAllBut: [] },
    { value: 'all-time', label: 'all-time', settlesAllBut: ['sector'] },
  ];
  const race = { ...modes[0], options: [...modes[0].options, { id: 'board', label: 'board', choices }] };
  const shownWith = (board: string) =>
    settingsOf([race], { mode: 'race', options: { board } }, whyLocked).map(({ label }) => label);
  expect(['none', 'daily', 'all-time'].map(shownWith)).toEqual([
    ['Mode', 'sector', 'heat', 'board'],
    ['Mode', 'board'],
    ['Mode', 'sector', 'board'],
  ]);
  const noteWith = (board: string) => settlingNoteOf([race], { mode: 'race', options: { board } });
  expect(['none', 'daily'].map(noteWith)).toEqual([undefined, 'All fly alike.']);
});
