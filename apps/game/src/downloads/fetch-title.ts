// Runs first in the `libraries` script.
import { showLoss } from '../early-title/early-title.ts';

/** The app and the plugins' views. It is undefined if they cannot be had, which the page then says. */
export const title: Promise<typeof import('./title.ts') | undefined> = import(/* preload: title */ './title.ts').catch(
  (error: unknown) => {
    console.error(error);
    showLoss();
    return undefined;
  },
);

// A page's first formatted number loads the browser's locale data. That is slow, and there is nothing else to do yet.
(0).toLocaleString();
