import type { LiveKey } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { NOTHING_PUBLISHED, type Overlay } from '../shared/overlays.ts';
import { glow, lives, speed } from '../shared/toy.fixture.ts';
import { findNewFault } from './check-overlays.ts';

const rule: LiveKey['rule'] = (values) =>
  (values['Toy.SPEED'] ?? 2) > (values['Toy.LIVES'] ?? 3) + 2 ? 'It is too fast to survive.' : undefined;
const KEYS = [glow, { ...lives, rule }, { ...speed, rule }];
const day = (n: number) => new Date(Date.UTC(2030, 0, n)).toISOString();
const overlay = (name: string, values: Overlay['values'], more: Partial<Overlay> = {}) => ({
  ...{ name, values, share: 1, note: '' },
  ...more,
});
const faultIn = (overlays: Overlay[], values = {}, base = NOTHING_PUBLISHED) =>
  findNewFault(KEYS, base, { ...NOTHING_PUBLISHED, values, overlays }, Date.parse(day(10)));

test('overlays clash on a key only while both would run', async () => {
  const first = overlay('first', { 'Toy.GLOW': 0 }, { from: day(11), until: day(13), share: 0.1 });
  const second = (times: Partial<Overlay>) => overlay('second', { 'Toy.GLOW': 0.5 }, times);
  expect(await faultIn([first, second({ from: day(12) })])).toMatchObject({ overlays: ['first', 'second'] });
  expect((await faultIn([first, second({})]))?.detail).toMatch(/^"first" and "second" would both set Toy.GLOW/);
  expect(await faultIn([first, second({ from: day(13) })])).toBeUndefined();
  expect(await faultIn([second({ until: day(9) }), overlay('third', { 'Toy.GLOW': 1 })])).toBeUndefined();
});

test('values are checked in every mix that a player may get, at any time to come', async () => {
  const [fast, frail] = [overlay('fast', { 'Toy.SPEED': 5 }), overlay('frail', { 'Toy.LIVES': 1 }, { share: 0.5 })];
  expect([await faultIn([fast]), await faultIn([frail])]).toEqual([undefined, undefined]);
  expect((await faultIn([fast], { 'Toy.LIVES': 1 }))?.detail).toMatch(/^With "fast" on, .* too fast to survive/);
  expect((await faultIn([{ ...fast, from: day(20) }, frail]))?.overlays).toEqual(['fast', 'frail']);

  const [faster, tough] = [overlay('faster', { 'Toy.SPEED': 9 }), overlay('tough', { 'Toy.LIVES': 9 })];
  expect(await faultIn([faster, tough])).toBeUndefined();
  expect((await faultIn([faster, { ...tough, share: 0.9 }]))?.overlays).toEqual(['faster']);
  expect((await faultIn([faster, { ...tough, until: day(20) }]))?.overlays).toEqual(['faster']);
});

test('a fault that a release brought blocks no other change', async () => {
  const broken = [overlay('faster', { 'Toy.SPEED': 9 })];
  expect(await faultIn(broken, { 'Toy.GLOW': 0 }, { ...NOTHING_PUBLISHED, overlays: broken })).toBeUndefined();
});

test('the limits on overlays are stated', async () => {
  const many = (count: number, share: number) =>
    Array.from({ length: count }, (_, n) => overlay(`o${n}`, {}, { share }));
  expect([await faultIn(many(5, 0.5)), await faultIn(many(50, 1))]).toEqual([undefined, undefined]);
  expect((await faultIn(many(6, 0.5)))?.detail).toContain('At most 5');
  expect((await faultIn(many(51, 1)))?.detail).toContain('The limit is 50');
});
