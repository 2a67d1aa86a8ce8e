import { PILOT_COLOURS, type Colour } from '@fourship/core/view';
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lrgb,
  rgb,
  clampRgb,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { brightened, PALETTES } from './palettes.ts';

const DEFICIENCIES = {
  protanopia: filterDeficiencyProt(),
  deuteranopia: filterDeficiencyDeuter(),
  tritanopia: filterDeficiencyTrit(),
};

/** In CIEDE2000, where 2 is barely seen side by side. */
const APART = 15;

const toRgb = ([r, g, b]: Colour) => ({ mode: 'rgb', r, g, b }) as const;
const steps = [0, 0.25, 0.5, 0.75, 1];
const EVERY_COLOUR = steps.flatMap((r) => steps.flatMap((g) => steps.map((b): Colour => [r, g, b])));

describe.each(Object.entries(PALETTES))('with %s', (vision, { pilots, roles, filter }) => {
  // Machado's matrices are for linear light, which culori leaves to its caller.
  const seen = (colour: Colour) =>
    clampRgb(rgb({ ...DEFICIENCIES[vision]({ ...lrgb(toRgb(colour)), mode: 'rgb' }), mode: 'lrgb' }));
  const distance = (one: Colour, other: Colour) => differenceCiede2000()(seen(one), seen(other));
  const nearestPair = (colours: readonly Colour[]) =>
    Math.min(...colours.flatMap((one, at) => colours.slice(at + 1).map((other) => distance(one, other))));

  test('the four pilots and what is hostile are all apart, as the stock pilots are not', () => {
    expect(nearestPair([...pilots, roles.hostile])).toBeGreaterThan(APART);
    expect(nearestPair(PILOT_COLOURS)).toBeLessThan(APART);
  });

  test('the four elements and what is hostile are all apart', () => {
    expect(nearestPair([roles.fire, roles.frost, roles.shock, roles.void, roles.hostile])).toBeGreaterThan(APART);
  });

  test('nothing that a row could be coloured, nor a prize, passes for hostile', () => {
    const others = [roles.prize, ...EVERY_COLOUR.flatMap((colour) => [filter(colour), brightened(filter(colour))])];
    expect(Math.min(...others.map((colour) => distance(colour, roles.hostile)))).toBeGreaterThan(APART);
  });

  test('good, warning and danger are apart, and they and the pilots can be read as text on black', () => {
    const signals = [roles.good, roles.warning, roles.danger];
    expect(nearestPair(signals)).toBeGreaterThan(APART);
    for (const colour of [...signals, ...pilots]) expect(wcagContrast(seen(colour), '#080c1e')).toBeGreaterThan(4.5);
  });
});

test('in high contrast, any colour stands out from black by 7 to 1, and a bright one is left alone', () => {
  for (const colour of EVERY_COLOUR) expect(wcagContrast(toRgb(brightened(colour)), 'black')).toBeGreaterThan(7);
  expect(brightened([0.4, 0.85, 1])).toEqual([0.4, 0.85, 1]);
});
