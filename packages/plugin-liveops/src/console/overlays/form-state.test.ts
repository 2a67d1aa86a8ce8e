import { afterEach, expect, test, vi } from 'vitest';
import { TUNABLES } from '../../shared/toy.fixture.ts';
import { formFor, readForm } from './form-state.ts';

afterEach(() => void vi.unstubAllEnvs());

test('opening an overlay and saving it changes nothing, even in the hour that is repeated', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  const times = { from: '2027-10-31T01:30:00.000Z', until: '2027-11-01T09:00:07.123Z' };
  const overlay = { name: 'fast', note: 'Why', share: 0.07, values: { 'Toy.SPEED': 0.3, 'Gone.KEY': 4 }, ...times };
  expect(readForm(TUNABLES, formFor(overlay))).toEqual(overlay);
});

test('fields are read as people type them, or refused by name', () => {
  const read = (change: object) => readForm(TUNABLES, { ...formFor(), name: ' fast ', ...change });
  expect(read({ percent: '12,5 %', values: { 'Toy.SPEED': '0,5' } })).toMatchObject({
    name: 'fast',
    share: 0.125,
    values: { 'Toy.SPEED': 0.5 },
  });
  expect(() => read({ percent: '120' })).toThrow('from 0 to 100%');
  expect(() => read({ values: { 'Toy.SPEED': '' } })).toThrow('Toy.SPEED must be a number');
  expect(() => read({ values: { 'Toy.LIVES': '1.5' } })).toThrow('whole number from 1 to 9');
});
