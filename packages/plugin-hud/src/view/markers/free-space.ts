import { element } from '@fourship/kit/view';
import { bindFlag, type Binding } from '../dom.ts';
import type { Box } from './edge-places.ts';

/** Where insets and arrows may go. The stylesheets decide, and this reads it back. */
export interface FreeSpace {
  readonly field: Box;
  /** Whatever is in a region, and the places of thumbs. */
  readonly taken: readonly Box[];
  /** Each panel, with the switch that lets a ship be seen through it. */
  readonly panels: readonly { readonly box: Box; readonly veil: Binding<boolean> }[];
  /** The size of the HUD's type, in pixels. */
  readonly em: number;
}

/** Keeps the `FreeSpace`. It measures when something has changed size, just after the browser's own layout, so as to force none. */
export interface SpaceWatch {
  watch(): void;
  forget(): void;
  readonly measure: () => FreeSpace;
}

/** The field is as wide as the safe area in `root`, and as high as the `middle` region. */
export function watchSpace(root: HTMLElement, middle: HTMLElement): SpaceWatch {
  const [across, down] = [element('div', 'hud-across'), element('div', 'hud-down')];
  const thumbs = [element('div', 'hud-thumb'), element('div', 'hud-thumb')];
  const boxOf = (target: Element): Box => target.getBoundingClientRect();
  let [panels, obstacles]: Element[][] = [[], []];
  let space: FreeSpace | undefined;
  const observer = new ResizeObserver(() => (space = measure()));

  function forget(): void {
    observer.disconnect();
    [panels, obstacles, space] = [[], [], undefined];
  }

  function measure(): FreeSpace {
    const [{ left, right }, { top, bottom }] = [boxOf(across), boxOf(down)];
    return {
      field: { left, right, top, bottom },
      taken: obstacles.map(boxOf),
      panels: panels.map((panel) => ({ box: boxOf(panel), veil: bindFlag(panel, 'data-veiling') })),
      em: parseFloat(getComputedStyle(across).fontSize),
    };
  }

  return {
    forget,
    watch() {
      forget();
      root.append(across, ...thumbs);
      middle.append(down);
      panels = [...document.querySelectorAll('.hud-bars, .hud-radar, .hud-row')];
      obstacles = [...thumbs, ...document.querySelectorAll(':not(.region-middle) > .hud-place')];
      for (const target of [across, down, ...obstacles]) observer.observe(target);
    },
    measure: () => (space ??= measure()),
  };
}
