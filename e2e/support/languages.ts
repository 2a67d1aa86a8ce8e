import type { Page } from '@playwright/test';

/** Changes the browser's language under an open game, and waits until the game has followed. */
export async function setBrowserLanguage(page: Page, tag: string) {
  await page.evaluate(async (language) => {
    const root = document.documentElement;
    const followed = new Promise((resolve) =>
      new MutationObserver(resolve).observe(root, { attributeFilter: ['lang'] }),
    );
    Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
    dispatchEvent(new Event('languagechange'));
    await followed;
  }, tag);
}
