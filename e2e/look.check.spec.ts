import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { copyWorkspace } from '../tools/testing/workspace-copy.fixture.ts';
import { expectAccessible, openGame, screenReady, waitForTicks } from './support/game.ts';
import { expectWingsToBeat, MANTA } from './support/hull-models.ts';
import { clickButton } from './support/menus.ts';
import { startServer } from './support/server.ts';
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
    await openGame(page, 'mode=practice&seed=1&quality=fixed', server.url);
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
  await openGame(page, 'mode=practice&seed=1&quality=fixed');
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
  for (const name of ['Back', 'Resume']) await clickButton(page, name);
  await waitForTicks(page, 60);
  await expectWingsToBeat(page);
});
