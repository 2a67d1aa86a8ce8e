import { createRun, createSetup } from '@fourship/core/sim';
import { startTestGame } from '@fourship/kit/testing';
import { plate, rowArt } from '@fourship/kit/view/shapes';
import { expect, test } from 'vitest';
import { art, enemyKinds, HOSTILE_COLOUR, hulls, passives, weapons } from '../../contract/index.ts';
import survival from '../../sim/index.ts';
import view from '../index.ts';
import { depictions } from './depict.ts';

const { host } = await startTestGame({ view: [view] });
const [survivalArt, { depict, modelOf }] = [host.get(art), host.get(depictions)];
const run = createRun([survival], createSetup([survival], { seed: 1, scenario: 'practice' }));
const rows = [...run.content(hulls), ...run.content(weapons), ...run.content(passives), ...run.content(enemyKinds)];
const numbersIn = (path: string) => path.match(/-?[\d.]+/g)!.map(Number);

test('every built-in row has a drawing of its own, and not one made up from its id', () => {
  expect(new Set(rows.map(survivalArt.icon)).size).toBe(rows.length);
  expect(rows.filter(({ id }) => depict({ id }) !== depict({ id })).map(({ id }) => id)).toEqual([]);
});

test('every icon stays in its box', () => {
  const strays = rows.filter((row) => numbersIn(survivalArt.icon(row)).some((value) => value < -1 || value > 25));
  expect(strays.map(({ id }) => id)).toEqual([]);
});

test('nothing else comes near the colour of hostile shots', () => {
  const gap = (row: (typeof rows)[number]) =>
    Math.hypot(...survivalArt.colour(row).map((value, at) => value - HOSTILE_COLOUR[at]));
  expect(rows.filter((row) => gap(row) < 0.3).map(({ id }) => id)).toEqual([]);
});

test('every hull has new parts at each of three stages of growth', () => {
  for (const hull of run.content(hulls)) {
    expect(new Set(modelOf(hull).map(({ stage = 0 }) => stage))).toEqual(new Set([0, 1, 2, 3]));
  }
});

test("a stranger's row with no hints gets a shape that follows from its id, whatever the id is", () => {
  const outlines = ['gnat', 'gnat', 'wasp', 'constructor'].map((id) => survivalArt.outline({ id }));
  expect(outlines[0]).toBe(outlines[1]);
  expect(new Set(outlines).size).toBe(3);
  for (const outline of outlines) expect(Math.max(...numbersIn(outline).map(Math.abs))).toBeLessThanOrEqual(12);
});

test("a stranger's hints are followed", () => {
  const borrowed = { id: 'gnat', look: { like: 'dart', colour: [0, 1, 0] as const } };
  expect(survivalArt.outline(borrowed)).toBe(survivalArt.outline({ id: 'dart' }));
  expect(survivalArt.colour(borrowed)).toEqual([0, 1, 0]);
  const drawn = { id: 'kestrel', look: { outline: [1, 0, -1, 0.5, -1, -0.5, 0.3], icon: 'M2 2L22 22' } };
  expect(survivalArt.outline(drawn)).toBe('M12 0 -12 6 -12 -6Z');
  expect(modelOf(drawn)[0].drawing).toEqual(depict(drawn).drawing);
  expect(survivalArt.icon(drawn)).toBe('M2 2L22 22');
});

test("a plugin gives its own row a drawing, and changes a built-in row's, through the slot that survival fills", async () => {
  const provides = [
    rowArt.fill({ jelly: { colour: [0, 1, 1], drawing: plate('12 0, -6 6, -6 -6') } }),
    rowArt.patch('rail', { colour: [0, 1, 0] }),
  ];
  const pictures = (await startTestGame({ view: [view, { id: 'a-stranger', provides }] })).host.get(art);
  expect(pictures.outline({ id: 'jelly' })).toBe('M12 0 -6 6 -6 -6Z');
  expect(pictures.outline({ id: 'big-jelly', look: { like: 'jelly' } })).toBe('M12 0 -6 6 -6 -6Z');
  expect(pictures.colour({ id: 'rail' })).toEqual([0, 1, 0]);
  expect(pictures.icon({ id: 'rail' })).toBe(survivalArt.icon({ id: 'rail' }));
});
