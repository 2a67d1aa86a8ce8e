declare global {
  interface Window {
    /** Runs frames that each stand for this many ticks, each as a task of its own, and gives their milliseconds. */
    crank(frames: number, ticksEach: number): Promise<number[]>;
  }
}

/** Runs in the page before any of its own script, so it can use nothing outside itself. */
export function crankByHand(): void {
  let waiting = new Map<number, FrameRequestCallback>();
  let [lastId, clock] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  // Every other WebGL call is made. Script would otherwise wait for a rasterizer that is only software.
  for (const name of ['clear', 'blitFramebuffer', 'drawElements', 'drawElementsInstanced'] as const) {
    WebGL2RenderingContext.prototype[name] = () => undefined;
  }

  window.crank = (frames, ticksEach) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const times: number[] = [];
      let began = 0;
      port1.onmessage = () => {
        const due = waiting;
        waiting = new Map();
        clock += (ticksEach * 1000) / 60;
        began = performance.now();
        for (const callback of due.values()) callback(clock);
      };
      // A second listener runs after the first one's microtasks, so the autosave is counted.
      port1.addEventListener('message', () => {
        if (times.push(performance.now() - began) < frames) return port2.postMessage(0);
        port1.close();
        resolve(times);
      });
      port2.postMessage(0);
    });
}
