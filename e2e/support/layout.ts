import type { Page } from '@playwright/test';

/**
 * What is wrong with how the matching elements lie: any two that overlap, any that leaves the screen less its
 * `insets`, and any that sticks out of another that holds it. A bar's tag is meant to hang beside it.
 */
export function findClashes(page: Page, selector: string, insets: Record<'top' | 'right' | 'bottom' | 'left', number>) {
  return page.evaluate(
    async ({ selector, insets }) => {
      await document.fonts.ready;
      const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      for (const animation of ending) animation.finish();

      type Box = typeof insets;
      const SLACK = 0.5;
      const within = (a: Box, b: Box) =>
        Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) >= -SLACK;
      const overlap = (a: Box, b: Box) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
      const screen = { ...insets, right: innerWidth - insets.right, bottom: innerHeight - insets.bottom };

      const items = [...document.querySelectorAll(selector)]
        .map((element) => ({
          element,
          box: element.getBoundingClientRect(),
          name: `${element.className || element.tagName} "${element.textContent.slice(0, 24)}"`,
        }))
        .filter(({ box }) => box.width > 0);
      if (items.length === 0) return [`Nothing matches ${selector}`];
      return items.flatMap((item, index) => [
        ...(within(item.box, screen) ? [] : [`${item.name} leaves the screen`]),
        ...items.slice(0, index).flatMap((other) => {
          if (!other.element.contains(item.element)) {
            return overlap(item.box, other.box) ? `${item.name} overlaps ${other.name}` : [];
          }
          const held = within(item.box, other.box) || item.element.matches('.hud-tag');
          return held ? [] : `${item.name} sticks out of ${other.name}`;
        }),
      ]);
    },
    { selector, insets },
  );
}

/** The text on show inside the matching element that is smaller than `pixels`, with its size. */
export function findSmallText(page: Page, selector: string, pixels: number) {
  return page.locator(selector).evaluate(
    (root, least) =>
      [...root.querySelectorAll('*')].flatMap((element) => {
        const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
        const before = getComputedStyle(element, '::before');
        const styles = [
          ...(texts.length > 0 ? [getComputedStyle(element)] : []),
          ...(/^"[^"]/.test(before.content) && before.display !== 'none' ? [before] : []),
        ];
        const small = element.checkVisibility() ? styles.filter(({ fontSize }) => parseFloat(fontSize) < least) : [];
        return small.map(({ fontSize }) => `"${element.textContent}" is ${fontSize}`);
      }),
    pixels,
  );
}
