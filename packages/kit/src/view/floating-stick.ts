import type { Point } from '@fourship/core/sim';

/** How a floating stick behaves. */
export interface StickOptions {
  /** How far a thumb travels to full tilt, in CSS pixels. */
  readonly reach?: number;
  /** A mouse works it too. */
  readonly mouse?: boolean;
  /** Called after each change of tilt. */
  readonly moved?: () => void;
}

/**
 * A stick that appears wherever a thumb lands in `area`, and writes its tilt. Returns what lets go of it. The page styles
 * `.touch-stick`, which is fixed at its middle and is `.down` while held, and the `.touch-knob` in it.
 */
export function addFloatingStick(
  area: HTMLElement,
  tilt: Point,
  { reach = 44, mouse = false, moved }: StickOptions = {},
): () => void {
  const base = area.appendChild(Object.assign(document.createElement('div'), { className: 'touch-stick' }));
  const knob = base.appendChild(Object.assign(document.createElement('div'), { className: 'touch-knob' }));
  const origin = { x: 0, y: 0 };
  let finger: number | undefined;

  function follow({ clientX, clientY }: PointerEvent): void {
    const distance = Math.max(reach, Math.hypot(clientX - origin.x, clientY - origin.y));
    tilt.x = (clientX - origin.x) / distance;
    tilt.y = (clientY - origin.y) / distance;
    // The base trails a thumb that overshoots, so that turning back answers at once.
    origin.x = clientX - tilt.x * reach;
    origin.y = clientY - tilt.y * reach;
    base.style.left = `${origin.x}px`;
    base.style.top = `${origin.y}px`;
    knob.style.translate = `${tilt.x * reach}px ${tilt.y * reach}px`;
    moved?.();
  }

  function release(): void {
    finger = undefined;
    tilt.x = tilt.y = 0;
    base.classList.remove('down');
    base.style.left = base.style.top = knob.style.translate = '';
    moved?.();
  }

  area.addEventListener('pointerdown', (event) => {
    if (finger !== undefined || (event.pointerType === 'mouse' && !mouse)) return;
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
