declare global {
  interface Window {
    /** Runs frames that each stand for this many ticks, each as a task of its own. */
    crank(frames: number, ticksEach: number): Promise<void>;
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

  const { port1, port2 } = new MessageChannel();
  window.crank = (frames, ticksEach) =>
    new Promise((resolve) => {
      port1.onmessage = ({ data: left }: MessageEvent<number>) => {
        if (left === 0) return resolve();
        console.timeStamp('frame');
        const due = waiting;
        waiting = new Map();
        clock += (ticksEach * 1000) / 60;
        for (const callback of due.values()) callback(clock);
        port2.postMessage(left - 1);
      };
      port2.postMessage(frames);
    });
}
