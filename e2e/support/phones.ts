import { expect, type Browser, type Page } from '@playwright/test';

declare global {
  interface Window {
    /** The lengths of the buzzes that the page has asked for. */
    buzzes: number[];
  }
}

export const SIDEWAYS = { width: 844, height: 390 };
export const UPRIGHT = { width: 390, height: 844 };

/** Has the page note its buzzes, from its next load. */
export async function noteBuzzes(page: Page) {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (pattern) => window.buzzes.push(Number(pattern)) > 0;
  });
}

/** What the QR code on the screen's title or pause menu holds. */
export async function padLink(screen: Page) {
  return (await screen.getByTestId('pad-link').last().getAttribute('data-url'))!;
}

/** A phone of its own, with real touches, that has opened this address. Close it with `close`. */
export async function openPhone(browser: Browser, url: string, viewport = SIDEWAYS) {
  const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
  await noteBuzzes(page);
  await page.goto(url);
  const touchScreen = await context.newCDPSession(page);
  const fingers = new Map<number, { id: number; x: number; y: number }>();

  async function touch(id: number, x: number, y: number) {
    const type = fingers.has(id) ? 'touchMove' : 'touchStart';
    fingers.set(id, { id, x, y });
    await touchScreen.send('Input.dispatchTouchEvent', { type, touchPoints: [...fingers.values()] });
  }

  async function lift(id: number) {
    const finger = fingers.get(id);
    if (fingers.delete(id))
      await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger!] });
  }

  /** Waits until the phone is linked and shows these controls. */
  const shows = (mode: 'fly' | 'menu' | 'choose' | 'wait' | 'seatless') =>
    expect(page.locator(`[data-link=linked][data-mode=${mode}]`)).toBeAttached();

  async function tilt(id: number, stick: string, x: number, y: number) {
    await lift(id);
    await shows('fly');
    const box = (await page.locator(`.${stick} .touch-stick`).boundingBox())!;
    const [fromX, fromY] = [box.x + box.width / 2, box.y + box.height / 2];
    await touch(id, fromX, fromY);
    await touch(id, fromX + x * 60, fromY + y * 60);
  }

  async function hold(target: ReturnType<Page['locator']>) {
    await expect(target).toBeVisible();
    const box = (await target.boundingBox())!;
    await touch(2, box.x + box.width / 2, box.y + box.height / 2);
    return () => lift(2);
  }

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  return {
    page,
    shows,
    /** Holds the left stick, from −1 to 1 each way, until `release`. */
    steer: (x: number, y: number) => tilt(0, 'move', x, y),
    /** The same for the right stick. */
    aim: (x: number, y: number) => tilt(1, 'aim', x, y),
    async release() {
      for (const id of [...fingers.keys()]) await lift(id);
    },
    /** Holds a button with a third finger, such as `Revive`, and returns what lifts it. */
    hold: (name: string) => hold(button(name)),
    /** Taps a button: `Warp`, `OK`, `Back`, `Pause`, `Move down`… */
    press: async (name: string | RegExp) => (await hold(button(name)))(),
    /** Waits for its cards, taps one, and returns that card's name. */
    async pick(index = 0) {
      const card = page.locator('.choice[data-ready] .card').nth(index);
      const name = await card.locator('b').innerText();
      await (
        await hold(card)
      )();
      return name;
    },
    /** Hides the page, as locking the phone does, or shows it again. */
    lock: (locked: boolean) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, locked),
    buzzes: () => page.evaluate(() => window.buzzes),
    async close() {
      await context.close();
      expect(errors).toEqual([]);
    },
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;

/** Scans the code on a screen's title or pause menu, and waits until the phone is a pilot. */
export async function joinPhone(browser: Browser, screen: Page, viewport = SIDEWAYS) {
  const phone = await openPhone(browser, await padLink(screen), viewport);
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(/^P\d$/);
  return phone;
}
