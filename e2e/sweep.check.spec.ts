import { openGame, screenReady, waitForState } from './support/game.ts';
import { fromTitle } from './support/menus.ts';
import { fakePads } from './support/pads.ts';
import { expect, test } from './support/test.ts';
import { TOURS } from './sweep/index.ts';
import { inspect } from './sweep/inspect.ts';

// In one worker, the tours would outlast every other file.
test.describe.configure({ mode: 'parallel' });
test.use({ viewport: { width: 1280, height: 720 }, hasTouch: true });

for (const { name, screens, go } of TOURS) {
  test(`on every device and at every UI size, nothing is cut off, covered or out of reach in ${name}`, async ({
    page,
  }) => {
    const pads = await fakePads(page);
    const seen = new Set<string>();
    await go({
      page,
      pads,
      async look(screen, view) {
        if (screen) await screenReady(page, screen);
        else await waitForState(page, (state) => state.screen === null);
        if (screen) seen.add(screen);
        await pads.plug(0);
        expect.soft(await inspect(page, [screen ?? 'hud', view].filter(Boolean).join('-'))).toEqual([]);
      },
      enter: (button) => fromTitle(page, button),
      press: (button) =>
        page
          .locator('.screen[data-ready]')
          .getByRole('button', { name: button, exact: true })
          .first()
          .dispatchEvent('click'),
    });
    expect([...seen].sort()).toEqual(screens.toSorted());
  });
}

test('the sweep finds each kind of fault when it is planted', async ({ page }) => {
  const pads = await fakePads(page);
  await openGame(page);
  await pads.plug(0);
  await page.locator('.screen[data-ready]').evaluate((screen) => {
    screen.innerHTML = `
      <p data-style="width: 20px; overflow: hidden">Clipped</p>
      <p>Under <span data-style="position: relative; left: -2em">Over</span></p>
      <select data-style="width: 4em"><option>Kestrel of the long name</option></select>
      <input data-style="width: 4em" placeholder="A hint of some length">
      <div data-style="position: relative"><button>Hidden</button><i data-style="position: absolute; inset: 0"></i></div>
      <button id="far">Far</button>`;
    // The page's security policy allows no style attribute.
    for (const { style, dataset } of screen.querySelectorAll<HTMLElement>('[data-style]'))
      style.cssText = dataset.style!;
    screen.querySelector<HTMLElement>('#far')!.focus = () => undefined;
  });
  const faults = (await inspect(page, 'planted')).map((fault) => fault.replace(/^planted: | \(.*/g, ''));
  expect(faults).toContain('"Clipped" missed the catalogue');
  expect(faults.filter((fault) => !fault.endsWith('missed the catalogue'))).toEqual([
    '"Clipped" is cut off',
    '"Kestrel of the long name" is cut off in its box',
    '"A hint of some length" is cut off in its box',
    '"Over" overlaps "Under"',
    '"Hidden" is covered',
    'arrows never reach "Far"',
    'a pad never reaches "Far"',
  ]);
});

test('the sweep finds a panel or a button of the HUD that lies over a touch button', async ({ page }) => {
  await openGame(page, 'mode=practice');
  await page.locator('.game-hud').evaluate((hud) => {
    const [panel, button] = [document.createElement('div'), document.createElement('button')];
    panel.style.cssText = 'inset: auto 10px 122px auto; width: 20px; height: 40px; background: navy';
    button.style.cssText = 'inset: auto 100px 150px auto; width: 40px; pointer-events: auto';
    hud.append(panel, button);
  });
  const faults = await inspect(page, 'planted');
  expect(faults.map((fault) => fault.replace(/^planted: | \(.*/g, ''))).toEqual(
    ['Warp', 'Decoy', 'Wååårp', 'Déécöýý'].map((label) => `"${label}" is covered`),
  );
});
