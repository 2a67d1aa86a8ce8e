import type { Point } from '@fourship/core/sim';
import { append } from '../page.ts';

/** How far a thumb travels to full tilt, in CSS pixels. */
const REACH = 44;

/** A stick that appears wherever a thumb lands in `area`, and writes its tilt. Returns what lets go of it. */
export function addFloatingStick(area: HTMLElement, tilt: Point): () => void {
  const base = append(area, 'div', 'touch-stick');
  const knob = append(base, 'div', 'touch-knob');
  const origin = { x: 0, y: 0 };
  let finger: number | undefined;

  function follow({ clientX, clientY }: PointerEvent): void {
    const distance = Math.max(REACH, Math.hypot(clientX - origin.x, clientY - origin.y));
    tilt.x = (clientX - origin.x) / distance;
    tilt.y = (clientY - origin.y) / distance;
    // The base trails a thumb that overshoots, so that turning back answers at once.
    origin.x = clientX - tilt.x * REACH;
    origin.y = clientY - tilt.y * REACH;
    base.style.left = `${origin.x}px`;
    base.style.top = `${origin.y}px`;
    knob.style.translate = `${tilt.x * REACH}px ${tilt.y * REACH}px`;
  }

  function release(): void {
    finger = undefined;
    tilt.x = tilt.y = 0;
    base.classList.remove('down');
    base.style.left = base.style.top = knob.style.translate = '';
  }

  area.addEventListener('pointerdown', (event) => {
    if (finger !== undefined || event.pointerType === 'mouse') return;
    finger = event.pointerId;
    origin.x = event.clientX;
    origin.y = event.clientY;
    base.classList.add('down');
    follow(event);
  });
  // Chromium takes a thumb that lifts while moving for a fling, and spends the next tap on stopping it.
  area.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  addEventListener('pointermove', (event) => (event.pointerId === finger ? follow(event) : undefined));
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => (pointerId === finger ? release() : undefined));
  }
  addEventListener('orientationchange', release);
  return release;
}
