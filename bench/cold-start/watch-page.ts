/** When things first happened, in milliseconds after the link was opened. */
export interface Milestones {
  /** The title has been painted, and the page is free to take a press. */
  title?: number;
  /** The same for the game's own menus, which answer a press on a title that came ahead of them. */
  menus?: number;
  /** A run has ticked, and its ship is in the canvas's pixels. */
  flight?: number;
}

declare global {
  interface Window {
    milestones: Milestones;
  }
}

/** Runs in the page before any of its own script, so it can use nothing outside itself. */
export function watchPage(): void {
  const milestones: Milestones = (window.milestones = {});
  const request = requestAnimationFrame.bind(window);

  function notePaint(name: keyof Milestones, selector: string): void {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      request(() => setTimeout(() => (milestones[name] = performance.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }
  notePaint('title', '.screen[data-screen=title] button');
  notePaint('menus', '.screen[data-ready] button');

  let hasDrawn = false;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is given its context below.
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
    hasDrawn = true;
    drawElementsInstanced.apply(this, values);
  };

  /** The camera starts on the ship. Reading pixels waits for every shader and draw call. */
  function showsShip(gl: WebGL2RenderingContext): boolean {
    const side = 24;
    const pixels = new Uint8Array(side * side * 4);
    const [left, bottom] = [(gl.drawingBufferWidth - side) >> 1, (gl.drawingBufferHeight - side) >> 1];
    gl.readPixels(left, bottom, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.some((value, at) => at % 4 !== 3 && value > 200);
  }

  window.requestAnimationFrame = (callback) =>
    request((now) => {
      callback(now);
      if (!location.search.includes('mode=') || milestones.flight !== undefined || !hasDrawn) return;
      const gl = document.querySelector<HTMLCanvasElement>('canvas.game-stage')?.getContext('webgl2');
      if (!gl || !showsShip(gl)) return;
      // The state is asked for last, since making it is work that no player waits for.
      const seen = performance.now();
      if (window.fourship.state().tick > 0) milestones.flight = seen;
    });
}
