import type { Host } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { colourFilter, hudRegions, type ColourFilter, type HudRegion } from '@fourship/kit/view';
import './layout.css';
import { watchSpace } from './markers/free-space.ts';
import { createMarkers } from './markers/markers.ts';
import { createAdvice } from './panels/advice.ts';
import { createBars } from './panels/bars.ts';
import { createRows } from './panels/rows.ts';
import { createStatus } from './panels/status.ts';
import { group, type Crew, type Part } from './part.ts';
import { createRadar } from './scopes/radar.ts';

const REGIONS = ['top-left', 'top', 'top-right', 'hints', 'bottom'] as const satisfies HudRegion[];

type Layout = Record<(typeof REGIONS)[number], Part>;

function slotsInOrder({ run, driver }: Moment): number[] {
  const slots = run.pilots.slots.filter(({ present }) => present).map(({ slot }) => slot);
  const first = slots.find((slot) => driver.localPilots.includes(slot));
  return first === undefined ? slots : [first, ...slots.filter((slot) => slot !== first)];
}

/** Only two rows fit between the thumbs. When `cramped`, the rows go up beside the bars, and the radar comes down. */
function layOut(crew: Crew, cramped: boolean): Layout {
  const [radar, status, rows] = [createRadar(crew), createStatus(crew), crew.slots.toSorted()];
  const shared = { top: createBars(crew), hints: createAdvice(crew) };
  if (!cramped) return { ...shared, 'top-left': radar, 'top-right': status, bottom: createRows(crew, rows) };
  const [left, right] = [0, 1].map((side) => rows.filter((_, index) => index % 2 === side));
  const bottom = group('hud-scopes', [radar, status]);
  return { ...shared, 'top-left': createRows(crew, left), 'top-right': createRows(crew, right), bottom };
}

/** The whole HUD. It is built afresh for each run and each change of crew or palette, so nothing of the last one lingers. */
export default function createHud(host: Host, root: HTMLElement): Layer {
  const regions = host.get(hudRegions);
  const places = REGIONS.map((region) => regions.place(root, region, -1));
  const middle = regions.place(root, 'middle');
  const holders = [root, middle, ...places];
  const space = watchSpace(root, middle);
  const onItsSide = matchMedia('(orientation: landscape)');
  let shown: { readonly key: string; readonly filter: ColourFilter; readonly parts: readonly Part[] } | undefined;
  for (const holder of holders) holder.classList.add('hud');

  function assemble(slots: readonly number[], cramped: boolean): Part[] {
    const crew = { host, slots };
    const [layout, markers] = [layOut(crew, cramped), createMarkers(crew, space.measure)];
    for (const [index, place] of places.entries()) {
      place.toggleAttribute('data-cramped', cramped);
      place.replaceChildren(layout[REGIONS[index]].element);
    }
    root.replaceChildren(markers.element);
    space.watch();
    return [...Object.values(layout), markers];
  }

  function clear(): void {
    shown = undefined;
    space.forget();
    for (const holder of holders) holder.replaceChildren();
  }

  return {
    reset: clear,
    hide: clear,
    draw(moment) {
      const slots = slotsInOrder(moment);
      const cramped = slots.length > 2 && onItsSide.matches && document.documentElement.hasAttribute('data-thumbs');
      const key = [cramped, ...slots].join();
      const filter = host.get(colourFilter)();
      if (shown?.key !== key || shown.filter !== filter) shown = { key, filter, parts: assemble(slots, cramped) };
      for (const part of shown.parts) part.draw(moment);
    },
  };
}
