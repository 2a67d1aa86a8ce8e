/** Fetching the rest of the build must not compete with the first flight. */
const DELAY_MS = 3000;

async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  // Registering again checks for nothing, and Chromium's own check waits until the old worker has gone idle.
  if (registration.active && navigator.onLine) await registration.update();
  // What this page fetches may pass no worker, or an older build's, and the offline copy needs the player's language.
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  new PerformanceObserver((fetched) => newest?.postMessage(fetched.getEntries().map(({ name }) => name))).observe({
    type: 'resource',
    buffered: true,
  });
}

// Browsers offer no service workers over plain HTTP from another device. The game works without one.
if ('serviceWorker' in navigator) {
  addEventListener('load', () => {
    setTimeout(() => {
      keepOffline().catch((error: unknown) => {
        console.warn('The offline copy could not be brought up to date.', error);
      });
    }, DELAY_MS);
  });
}
