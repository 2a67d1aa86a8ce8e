import { PILOT_COLOURS, type Colour } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { colourFilter, colourRoles, settingValues } from '@fourship/kit/view';
import { expect, test } from 'vitest';
import { ACCESS_WITHOUT_PAGE } from '../access.fixture.ts';
import { palette } from '../settings.ts';
import { PALETTES } from './palettes.ts';
import { wearPalette } from './wear-palette.ts';

test('a palette repaints the pilots and the roles that it knows, filters the rest, and Standard undoes it all', async () => {
  const [hostile, strange, enemy]: Colour[] = [
    [1, 0, 0],
    [0, 1, 0],
    [1, 0.5, 0],
  ];
  const roles = colourRoles.fill({ id: 'hostile', colour: hostile }, { id: 'strange', colour: strange });
  const { host } = await startTestGame({ view: [ACCESS_WITHOUT_PAGE], provides: [roles] });
  const drawn = () => structuredClone([...PILOT_COLOURS, ...[hostile, strange, enemy].map(host.get(colourFilter)())]);
  const stock = drawn();
  wearPalette(host);

  host.get(settingValues).set(palette, 'protanopia');
  const { pilots, roles: colours, filter } = PALETTES.protanopia;
  expect(drawn()).toEqual([...pilots, colours.hostile, [0, 1, 0], filter(enemy)]);
  host.get(settingValues).set(palette, 'standard');
  expect(drawn()).toEqual(stock);
});
