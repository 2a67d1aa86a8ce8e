import { BRAND } from '@fourship/core/sim';
import { temporaryFolder } from '@fourship/kit/testing/server';
import { colord } from 'colord';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectAt } from '../project.ts';
import { sizesOf } from './icons.ts';
import { fillPage } from './plugin.ts';
import { readBrand } from './read-brand.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d494844520000020000000100', 'hex');

function branded(brand: unknown, files: Record<string, Buffer | string> = {}) {
  const root = temporaryFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content);
  return readBrand(projectAt(root, { plugins: [], brand }));
}

test('with no brand, the game is Fourship', () => {
  expect(branded(undefined).brand).toEqual(BRAND);
});

test('colours are read however CSS writes them, and reach the accent and the icon', () => {
  const { brand, game } = branded({ pilotColours: ['#F00', ' lime ', 'rgb(255 0 255)', 'hsl(180, 100%, 50%)'] });
  expect(brand.pilotColours.map(String)).toEqual(['1,0,0', '0,1,0', '1,0,1', '0,1,1']);
  expect(brand.accent).toEqual([1, 0, 0]);
  expect(brand.ownColours).toBe(true);
  expect(String(game.icon.bytes)).toMatch(/#ff0000.*#00ff00.*#ff00ff.*#00ffff/);
});

test.each(['white', 'yellow', '#5555ff'])('the console can read the accent %s in both schemes', (accent) => {
  const [light, dark] = String(branded({ accent }).console.sheet?.bytes).match(/(?<=--accent: )#\w{6}/g) ?? [];
  expect(colord(light ?? '#fff').isReadable('#fff')).toBe(true);
  expect(colord(dark).isReadable('#181c24')).toBe(true);
});

test('an icon and fonts are files of the project, or fonts are families', () => {
  const { game, console } = branded(
    { icon: 'My Icon.PNG', fonts: { display: './face.woff2', text: "'Iowan Old Style', serif" } },
    { 'My Icon.PNG': PNG, 'face.woff2': 'wOF2…' },
  );
  expect([sizesOf(game.icon), console.icon.path]).toEqual(['512x256', game.icon.path]);
  expect(String(game.sheet?.bytes)).toContain(`url(../${game.fonts[0].path})`);
  expect(String(game.sheet?.bytes)).toContain('--brand-text: "Iowan Old Style", serif');
});

test('a name stays text in a page', () => {
  const { brand } = branded({ name: ' </title>"$&" {{description}} ' });
  expect(fillPage('<title>{{name}}</title>', brand)).toBe(
    '<title>&lt;/title&gt;&quot;$&amp;&quot; {{description}}</title>',
  );
});

test.each([
  [{ name: ' ' }, 'brand.name: it is empty'],
  [{ name: 'x'.repeat(41) }, 'brand.name: it must have at most 40 characters'],
  [{ name: 'Two\nlines' }, 'brand.name: it must be one line'],
  [{ colors: [] }, 'brand: it has no place for "colors"'],
  [{ accent: 'bleu' }, 'brand.accent: it must be a colour'],
  [{ accent: 'navy' }, 'brand.accent: it is too dark'],
  [{ accent: '#ff000080' }, 'brand.accent: it must not be transparent'],
  [{ pilotColours: ['red'] }, 'brand.pilotColours: it must have 4 colours'],
  [{ pilotColours: ['red', '#f00', 'lime', 'cyan'] }, 'two pilots have the same colour'],
  [{ icon: 'gone.svg' }, 'brand.icon: "gone.svg" is no file'],
  [{ icon: 'icon.jpg' }, 'must end in one of .svg, .png'],
  [{ icon: 'renamed.png' }, 'is not a .png file'],
  [
    { fonts: { text: 'https://fonts.invalid/a.woff2' } },
    'brand.fonts.text: "https://fonts.invalid/a.woff2" is an address',
  ],
])('the brand %j is refused with the cause', (brand, cause) => {
  expect(() => branded(brand, { 'renamed.png': '<svg />' })).toThrow(cause);
});
