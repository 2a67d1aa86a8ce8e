import { expect, type Page } from '@playwright/test';
import { join } from 'node:path';
import { ROOT } from '../../tools/paths.ts';

export const MANTA = join(ROOT, 'packages/plugin-survival/src/view/models/manta.glb');

/** How many bright pixels lie where the wings of a lone ship are, in the tests' usual window. */
export async function wingArea(page: Page) {
  const picture = await page.screenshot({ clip: { x: 460, y: 258, width: 40, height: 20 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(40, 20).getContext('2d')!;
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return context.getImageData(0, 0, 40, 20).data.filter((value, at) => at % 4 === 1 && value > 130).length;
    },
    [...picture],
  );
}

/** Waits to see the Manta. A standard hull holds still, and a model that fails to draw leaves only a glow. */
export async function expectWingsToBeat(page: Page) {
  const areas = new Set<number>();
  const sizesSeen = async () => [...areas.add(await wingArea(page))].filter((area) => area > 40).length;
  await expect.poll(sizesSeen, { intervals: [0] }).toBeGreaterThan(3);
}

/** Which way from the middle of the menu's picture most of the model lies, once it is drawn. */
export function previewCentre(page: Page) {
  return page.getByRole('img', { name: /seen from above/ }).evaluate((canvas: HTMLCanvasElement) => {
    const side = canvas.width;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, side, side);
    const drawn = Array.from({ length: side * side }, (_, at) => at).filter((at) => data[at * 4 + 3] > 127);
    const lean = (places: number[]) => {
      const offset = places.reduce((sum, place) => sum + place) / places.length - side / 2;
      return Math.abs(offset) < 5 ? 0 : Math.sign(offset);
    };
    if (drawn.length === 0) return undefined;
    return { across: lean(drawn.map((at) => at % side)), down: lean(drawn.map((at) => at / side)) };
  });
}
