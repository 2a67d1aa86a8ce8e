import type { Host } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import './layout.css';
import { createMarkers } from './markers/markers.ts';
import { watchRoom } from './markers/room.ts';
import { createBars } from './panels/bars.ts';
import { createRows } from './panels/rows.ts';
import { createStatus } from './panels/status.ts';
import { group, type Part } from './part.ts';
import { createRadar } from './scopes/radar.ts';

function slotsInOrder({ run, driver }: Moment): number[] {
  const slots = run.pilots.slots.filter(({ present }) => present).map(({ slot }) => slot);
  const first = slots.find((slot) => driver.localPilots.includes(slot));
  return first === undefined ? slots : [first, ...slots.filter((slot) => slot !== first)];
}

/** The whole HUD. It is built afresh for each run and each change of crew, so nothing of the last one lingers. */
export default function createHud(host: Host, root: HTMLElement): Layer {
  const room = watchRoom();
  let shown: { readonly key: string; readonly hud: Part } | undefined;

  function assemble(slots: readonly number[]): Part {
    const crew = { host, slots };
    const panels = [createBars(crew), createRadar(crew), createStatus(crew), createRows(crew)];
    const hud = group('hud', [createMarkers(crew, room), ...panels]);
    hud.element.toggleAttribute('data-crowded', slots.length > 2);
    room.watch(hud.element);
    root.replaceChildren(hud.element);
    return hud;
  }

  function clear(): void {
    shown = undefined;
    room.forget();
    root.replaceChildren();
  }

  return {
    reset: clear,
    hide: clear,
    draw(moment) {
      const slots = slotsInOrder(moment);
      const key = slots.join();
      if (shown?.key !== key) shown = { key, hud: assemble(slots) };
      shown.hud.draw(moment);
    },
  };
}
