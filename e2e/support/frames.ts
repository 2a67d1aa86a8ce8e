import type { Page } from '@playwright/test';

declare global {
  interface Window {
    /** Draws frames at once, each standing for this many milliseconds. The display's own go on as well. */
    stepFrames(count: number, milliseconds?: number): void;
    /** While this is set, the display's frames go on but no time passes in them. */
    timeStands?: boolean;
  }
}

function install() {
  if ('stepFrames' in (window as object)) return;
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  const waiting = new Map<number, FrameRequestCallback>();
  let [displayed, clock] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => {
      if (!window.timeStands) clock += now - displayed;
      displayed = now;
      if (waiting.delete(id)) callback(clock);
    });
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  window.stepFrames = (count, milliseconds = 1000 / 60) => {
    for (let frame = 0; frame < count; frame++) {
      clock += milliseconds;
      for (const [id, callback] of [...waiting]) {
        window.cancelAnimationFrame(id);
        callback(clock);
      }
    }
  };
}

/** Gives the page `stepFrames` from its next load. `openGame` does this. */
export async function allowStepping(page: Page) {
  await page.addInitScript(install);
}
