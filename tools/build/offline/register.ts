/** Fetching the rest of the build must not compete with the first flight. */
const DELAY_MS = 3000;

// Browsers offer no service workers over plain HTTP from another device. The game works without one.
if ('serviceWorker' in navigator) {
  addEventListener('load', () => {
    setTimeout(() => {
      navigator.serviceWorker.register('./sw.js').catch((error: unknown) => {
        console.warn('The game cannot be kept for playing offline.', error);
      });
    }, DELAY_MS);
  });
}
