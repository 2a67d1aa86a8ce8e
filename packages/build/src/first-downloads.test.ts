import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { firstDownloads } from './first-downloads.ts';

/** Builds a page whose script has these lazy imports, and returns the words that each script's modules say. */
async function scriptsOf(imports: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'fourship-downloads-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
  const calls = Object.entries(imports).map(
    ([name, mark]) => `globalThis.${name} = () => import(${mark} './${name}.js');`,
  );
  writeFileSync(join(root, 'main.js'), calls.join('\n'));
  for (const name of Object.keys(imports)) writeFileSync(join(root, `${name}.js`), `export default 'says ${name}';`);
  const config = { root, configFile: false, logLevel: 'silent', plugins: [firstDownloads()], build: { write: false } };
  const { output } = (await build(config as never)) as Rolldown.RolldownOutput;
  const said = output.flatMap((file) =>
    file.type === 'chunk' ? [[file.name, file.code.match(/says \w+/g)?.sort()]] : [],
  );
  return Object.fromEntries(said.filter(([, words]) => words));
}

test('marked imports share the script that they name, and any other keeps a script of its own', async () => {
  const imports = {
    menus: '/* preload: title */',
    hud: '/* preload: flight */',
    sound: '/*preload:flight*/',
    world: '/* preload: scene */',
    shop: '',
  };
  expect(await scriptsOf(imports)).toEqual({
    title: ['says menus'],
    flight: ['says hud', 'says sound'],
    scene: ['says world'],
    shop: ['says shop'],
  });
});

test('a mark that names no download stops the build, and says what there are', async () => {
  await expect(scriptsOf({ hud: '/* preload: fight */' })).rejects.toThrow(
    '"./hud.js" is marked "preload: fight". Use one of title, flight, scene.',
  );
});
