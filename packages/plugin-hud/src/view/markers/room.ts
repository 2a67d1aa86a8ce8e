import { element } from '../dom.ts';
import type { Box } from './edge-places.ts';

/** Where insets and arrows may go. The stylesheet decides, and this reads it back. */
export interface Room {
  readonly field: Box;
  /** The panels and the places of thumbs. */
  readonly taken: readonly Box[];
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
  let obstacles: Element[] = [];
  let room: Room | undefined;
  const observer = new ResizeObserver(() => (room = undefined));

  function forget(): void {
    observer.disconnect();
    obstacles = [];
    room = undefined;
  }

  return {
    forget,
    watch(hud) {
      forget();
      hud.append(field, ...thumbs);
      obstacles = [...hud.querySelectorAll('.hud-radar, .hud-row, .hud-thumb')];
      for (const target of [field, ...obstacles]) observer.observe(target);
    },
    measure: () =>
      (room ??= {
        field: field.getBoundingClientRect(),
        taken: obstacles.map((obstacle) => obstacle.getBoundingClientRect()),
        em: parseFloat(getComputedStyle(field).fontSize),
      }),
  };
}
