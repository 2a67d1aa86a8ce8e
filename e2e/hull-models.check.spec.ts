import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { compressedArrows, gltfOf } from '../packages/kit/src/models/models.fixture.ts';
import { copyWorkspace } from '../tools/testing/workspace-copy.fixture.ts';
import { expectAccessible, openGame, screenReady, waitForTicks } from './support/game.ts';
import { expectWingsToBeat, MANTA, previewCentre, wingArea } from './support/hull-models.ts';
import { clickButton } from './support/menus.ts';
import { fourship, startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

test("a plugin's .glb is built in, is fetched when its hull is first flown, and outlasts a lost context", async ({
  page,
}) => {
  const copy = copyWorkspace();
  const add = (entry: string, slot: string, item: string) => {
    const file = `examples/plugin-tide/src/${entry}/index.ts`;
    copy.edit(file, /^/, `import { ${slot} } from '@fourship/plugin-survival/contract';\n`);
    copy.edit(file, 'provides: [', `provides: [${slot}.fill(${item}),`);
  };
  add('sim', 'hulls', "{ id: 'ray', name: 'Ray', description: '', stats: {}, look: { model: 'ray' } }");
  add('view', 'hullModels', "{ id: 'ray', name: 'Ray', url: new URL('./ray.glb', import.meta.url).href }");
  cpSync(MANTA, copy.at('examples/plugin-tide/src/view/ray.glb'));
  // The build would take two files with the same bytes for one.
  appendFileSync(copy.at('examples/plugin-tide/src/view/ray.glb'), '    ');
  copy.edit('fourship.config.ts', 'plugins: [', "plugins: ['fourship-plugin-tide',");
  copy.npm('run', 'build');
  const server = await startServer({ dist: copy.at('dist') });
  try {
    const models: string[] = [];
    page.on('request', (request) => request.url().endsWith('.glb') && models.push(request.url()));
    await openGame(page, 'mode=practice&seed=1&quality=fixed&effects=off', server.url);
    await waitForTicks(page, 200);
    await page.keyboard.press('Escape');
    await screenReady(page, 'pause');
    for (const name of ['Summon', 'Ray', 'Back']) await clickButton(page, name);
    expect(models).toEqual([]);
    await clickButton(page, 'Resume');
    await expect.poll(() => models).toEqual([expect.stringMatching(/\/assets\/ray-[^/]+\.glb$/)]);
    await waitForTicks(page, 60);
    await expectWingsToBeat(page);

    const extension = await page.evaluateHandle(() =>
      document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
    await extension.evaluate((context) => context.loseContext());
    await screenReady(page, 'pause');
    await extension.evaluate((context) => context.restoreContext());
    await clickButton(page, 'Resume');
    await waitForTicks(page, 30);
    await expectWingsToBeat(page);
  } finally {
    await server.stop();
    copy.remove();
  }
});

test('a .glb that is chosen in the picker is drawn where there is only WebGL 1', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    function withoutWebGl2(this: HTMLCanvasElement, kind: string, options: unknown) {
      return kind.endsWith('webgl2') ? null : getContext.call(this, kind, options);
    }
    Object.assign(HTMLCanvasElement.prototype, { getContext: withoutWebGl2 });
  });
  await openGame(page, 'mode=practice&seed=1&quality=fixed&effects=off');
  await waitForTicks(page, 200);
  await page.keyboard.press('Escape');
  await screenReady(page, 'pause');
  for (const name of ['Settings', 'Hull model']) await clickButton(page, name);
  await screenReady(page, 'hull-model');
  await expectAccessible(page);
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a .glb file' }).click();
  await (await picker).setFiles({ name: 'Mánta ray.GLB', mimeType: '', buffer: readFileSync(MANTA) });
  await expect(page.getByText('You now fly Mánta ray.GLB')).toBeVisible();
  for (const name of ['Back', 'Back', 'Resume']) await clickButton(page, name);
  await waitForTicks(page, 60);
  await expectWingsToBeat(page);
});

test('a dropped .glb becomes the ship, moves, and outlasts a damaged one and a reload', async ({ page }) => {
  const drop = (name: string, bytes: Buffer) =>
    page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, [...bytes]] as const,
    );
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openGame(page, 'mode=practice&seed=1&quality=fixed&effects=off');
  await waitForTicks(page, 200);
  const standard = await wingArea(page);
  expect(await wingArea(page)).toBe(standard);

  await drop('manta.glb', readFileSync(MANTA));
  await expect(page.getByText('You now fly manta.glb')).toBeVisible();
  await drop('cut.glb', readFileSync(MANTA).subarray(0, 3000));
  await expect(page.getByText('cut.glb is damaged: it is cut short')).toBeVisible();

  await openGame(page, 'mode=practice&seed=1&quality=fixed&effects=off');
  await waitForTicks(page, 200);
  await expectWingsToBeat(page);
  expect(new Set(fetched.map((url) => new URL(url).origin)).size).toBe(1);
});

test('fourship hull inspect reports on a model, and refuses what is not one in a line', () => {
  const report = JSON.parse(fourship(['hull', 'inspect', MANTA, '--json']).stdout);
  expect(report).toMatchObject({ meshes: 1, materials: 1, textures: 0, joints: 6, animations: [{ name: 'Idle' }] });
  const { status, stderr } = fourship(['hull', 'inspect', 'package.json']);
  expect([status, stderr.trim().split('\n')]).toEqual([
    2,
    [expect.stringContaining('package.json is not a .glb file')],
  ]);
});

test('compressed models are read by the command, and by the page with a decoder that is fetched only then', async ({
  page,
}, info) => {
  const { draco, meshopt } = await compressedArrows();
  const decoders: string[] = [];
  page.on('request', (request) =>
    decoders.push(...(/(?<=^http:\/\/127[^/]+\/assets\/)\w+(?=-decoder)/.exec(request.url()) ?? [])),
  );
  await openGame(page);
  for (const name of ['Settings', 'Hull model', 'Manta']) await clickButton(page, name);
  await expect.poll(() => previewCentre(page)).toBeDefined();

  for (const [name, bytes, fetched] of [
    ['meshopt.glb', meshopt, ['meshopt']],
    ['draco.gltf', await gltfOf(draco), ['meshopt', 'draco']],
  ] as const) {
    const file = info.outputPath(name);
    writeFileSync(file, bytes);
    expect(fourship(['hull', 'inspect', file]).stdout).toContain('triangles   2');
    const picker = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open a .glb file' }).click();
    await (await picker).setFiles(file);
    await expect(page.getByText(`Now flying: ${name}`)).toBeVisible();
    expect(decoders).toEqual(fetched);
  }

  await test.step('a turn shows in the picture, and outlasts a reload', async () => {
    // Most of the arrow lies behind its middle.
    await expect.poll(() => previewCentre(page)).toEqual({ across: 0, down: 1 });
    await clickButton(page, 'Turn');
    await expect.poll(() => previewCentre(page)).toEqual({ across: -1, down: 0 });
    await openGame(page);
    for (const name of ['Settings', 'Hull model']) await clickButton(page, name);
    await expect.poll(() => previewCentre(page)).toEqual({ across: -1, down: 0 });
    await expectAccessible(page);
  });
});
