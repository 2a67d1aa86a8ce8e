import express from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';

/** Serves a folder under a sub-path with nothing else, as itch.io or GitHub Pages would. */
export async function hostStatically(folder: string, options: { index?: false } = {}) {
  let files = express.static(folder, options);
  const app = express().use('/games/four%20ship', (request, response, next) => files(request, response, next));
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/four%20ship`,
    /** Replaces every file, as an upload does. */
    upload: (next: string) => void (files = express.static(next, options)),
    /** Never answers the service worker's requests for assets, as on a very slow link, and lists them as they come. */
    stallOfflineCopy() {
      const [answer, stalled] = [files, [] as string[]];
      files = (request, response, next) => {
        const forCopy = request.headers.referer?.endsWith('/sw.js') && request.url?.startsWith('/assets/');
        if (forCopy) stalled.push(request.url!);
        else answer(request, response, next);
      };
      return stalled;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
