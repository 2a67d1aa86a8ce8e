import { defineService, type Service } from '@fourship/core/sim';

/**
 * The parts of the screen that HUD widgets share. Each stacks what it is given, and keeps clear of the other regions,
 * the notches, the touch controls and a `bar` screen.
 * - `top-left`, `top` and `top-right` are the first row. Upright, each corner is only a quarter of the width.
 * - `banner` is centred under `top`, for a line or two that must be read. Upright, it has the whole width.
 * - `left` and `right` hang under the corners.
 * - `middle` is whatever height the others leave, and takes no room from them.
 * - `hints` is centred above `bottom`, which moves under the first row when thumbs take an upright screen's foot.
 */
export type HudRegion = 'top-left' | 'top' | 'top-right' | 'banner' | 'left' | 'middle' | 'right' | 'hints' | 'bottom';

/** Lays HUD widgets out, so that none needs to know the size of another. */
export interface HudRegions {
  /**
   * An empty element in a region, for the widget that was given this `root`. It is in the page while the widget is
   * shown, and takes no room while it has nothing to show. Lower `order` comes first, and the stock HUD's is −1.
   */
  place(root: HTMLElement, region: HudRegion, order?: number): HTMLElement;
}

/** Provided by the game app. */
export const hudRegions: Service<HudRegions> = defineService('hud-regions');
