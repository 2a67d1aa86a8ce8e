import { defineService, type Service } from '@fourship/core/sim';
import type { HudRegion, HudRegions } from '@fourship/kit/view';
import { append } from '../append.ts';

/** The regions, as the app's layers hold them. */
export interface GameRegions extends HudRegions {
  /** Puts a widget's root and all that it has placed in the page, or takes them out. */
  show(root: HTMLElement, shown: boolean): void;
}

/** The HUD's regions with the app's own controls. */
export const gameRegions: Service<GameRegions> = defineService('game.hud-regions');

/** On its side, a screen is three columns over two rows. The stylesheet lays an upright one out afresh. */
const COLUMNS: readonly (readonly HudRegion[])[] = [
  ['top-left', 'left'],
  ['top', 'banner', 'middle'],
  ['top-right', 'right'],
];
const ROWS: readonly HudRegion[] = ['hints', 'bottom'];

/** The regions are in the HUD's container only while something is placed in them. */
export function createRegions(container: HTMLElement): GameRegions {
  const grid = Object.assign(document.createElement('div'), { className: 'hud-regions' });
  const regions = new Map<HudRegion, HTMLElement>();
  const placed = new WeakMap<HTMLElement, { parent: HTMLElement; child: HTMLElement }[]>();

  function addRegions(parent: HTMLElement, names: readonly HudRegion[]): void {
    for (const name of names) regions.set(name, append(parent, 'div', `hud-region region-${name}`));
  }

  for (const column of COLUMNS) addRegions(append(grid, 'div', 'hud-column'), column);
  addRegions(grid, ROWS);

  function show(root: HTMLElement, shown: boolean): void {
    for (const { parent, child } of [{ parent: container, child: root }, ...(placed.get(root) ?? [])]) {
      if (!shown) child.remove();
      else if (!child.parentElement) parent.append(child);
    }
    if (!grid.querySelector('.hud-place')) grid.remove();
    else if (!grid.isConnected) container.append(grid);
  }

  return {
    show,
    place(root, name, order = 0) {
      const parent = regions.get(name);
      if (!parent) throw new Error(`There is no HUD region "${name}". There are: ${[...regions.keys()].join(', ')}.`);
      const child = Object.assign(document.createElement('div'), { className: 'hud-place' });
      child.style.order = `${order}`;
      placed.set(root, [...(placed.get(root) ?? []), { parent, child }]);
      show(root, root.isConnected);
      return child;
    },
  };
}
