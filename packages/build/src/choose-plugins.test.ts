import { idOf } from '@fourship/project';
import { expect, test } from 'vitest';
import { checkRequirements } from './check-requirements.ts';
import { choosePlugins, type Choice } from './choose-plugins.ts';
import { projectAt } from './project.ts';

const choose = (choice: Choice, config: unknown) => choosePlugins(projectAt('.', config), choice);

const config = {
  plugins: ['survival', 'camera', 'hud', 'netplay'].map((id) => `@fourship/plugin-${id}`),
  presets: { couch: { without: ['netplay', 'liveops'] }, minimal: { only: ['survival'] }, odd: { only: ['hangar'] } },
};
const ids = (choice: Choice) => choose(choice, config).map(({ id }) => id);

test('presets and --without narrow the list, together too', () => {
  expect(ids({})).toEqual(['survival', 'camera', 'hud', 'netplay']);
  expect(ids({ preset: 'minimal' })).toEqual(['survival']);
  expect(ids({ preset: 'couch', without: ['hud'] })).toEqual(['survival', 'camera']);
});

test("a plugin's id comes from its package's name", () => {
  expect(['@fourship/plugin-coop-tether', 'fourship-plugin-tide', '@ada/fourship-plugin-tide'].map(idOf)).toEqual([
    'coop-tether',
    'tide',
    'tide',
  ]);
});

test.each<[Choice, string]>([
  [
    { without: ['camra'] },
    'There is no plugin "camra" in fourship.config.ts: use one of survival, camera, hud, netplay.',
  ],
  [{ preset: 'constructor' }, 'There is no preset "constructor": use one of couch, minimal, odd.'],
  [{ preset: 'odd' }, 'The preset "odd" keeps "hangar": add its package to fourship.config.ts.'],
])('a bad choice fails with the fix: %j', (choice, message) => {
  expect(() => ids(choice)).toThrow(message);
});

test('a package that is not installed, and a config of the wrong shape, are named', () => {
  expect(() => choose({}, { plugins: ['@fourship/plugin-nope'] })).toThrow(
    'lists "@fourship/plugin-nope", which is not installed',
  );
  expect(() => choose({}, { plugins: 'survival' })).toThrow('fourship.config.ts is not valid at plugins');
});

test('a missing requirement or a repeated plugin fails the build with the fix', async () => {
  await expect(checkRequirements(choose({ without: ['survival'] }, config))).rejects.toThrow(
    'Plugin "hud" requires "survival", which is not in this build: add "survival" or remove "hud".',
  );
  const twice = { plugins: ['@fourship/plugin-camera', '@fourship/plugin-camera'] };
  await expect(checkRequirements(choose({}, twice))).rejects.toThrow('Two plugins have the id "camera"');
});
