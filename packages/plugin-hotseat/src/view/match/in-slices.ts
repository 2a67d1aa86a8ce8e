const SLICE_MILLISECONDS = 30;

/** Unlike a timer's, a message's turn is not put off in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Calls `work` until it returns false, pausing often enough for the page to stay alive. */
export async function inSlices(work: () => boolean, paused?: () => void): Promise<void> {
  for (;;) {
    const until = performance.now() + SLICE_MILLISECONDS;
    while (performance.now() < until) if (!work()) return;
    paused?.();
    await nextTask();
  }
}
