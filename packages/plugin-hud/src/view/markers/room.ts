import { bindFlag, element, type Binding } from '../dom.ts';
import type { Box } from './edge-places.ts';

/** Where insets and arrows may go. The stylesheet decides, and this reads it back. */
export interface Room {
  readonly field: Box;
  /** The panels and the places of thumbs. */
  readonly taken: readonly Box[];
  /** Each panel, with the switch that lets a ship be seen through it. */
  readonly panels: readonly { readonly box: Box; readonly veil: Binding<boolean> }[];
  /** The size of the HUD's type, in pixels. */
  readonly em: number;
}

/** Keeps a HUD's `Room`. Measuring forces a layout, so it is done only after something has changed size. */
export interface RoomWatch {
  watch(hud: HTMLElement): void;
  forget(): void;
  measure(): Room;
}

/** A `RoomWatch` with nothing to watch yet. */
export function watchRoom(): RoomWatch {
  const field = element('div', 'hud-field');
  const thumbs = [element('div', 'hud-thumb'), element('div', 'hud-thumb')];
  let panels: Element[] = [];
  let room: Room | undefined;
  const observer = new ResizeObserver(() => (room = undefined));

  function forget(): void {
    observer.disconnect();
    panels = [];
    room = undefined;
  }

  function measure(): Room {
    const placed = panels.map((panel) => ({
      box: panel.getBoundingClientRect(),
      veil: bindFlag(panel, 'data-veiling'),
    }));
    return {
      field: field.getBoundingClientRect(),
      taken: [...placed.map(({ box }) => box), ...thumbs.map((thumb) => thumb.getBoundingClientRect())],
      panels: placed,
      em: parseFloat(getComputedStyle(field).fontSize),
    };
  }

  return {
    forget,
    watch(hud) {
      forget();
      hud.append(field, ...thumbs);
      panels = [...hud.querySelectorAll('.hud-bars, .hud-radar, .hud-row')];
      for (const target of [field, ...thumbs, ...panels]) observer.observe(target);
    },
    measure: () => (room ??= measure()),
  };
}
