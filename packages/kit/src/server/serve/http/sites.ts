import { Router, type RequestHandler } from 'express';
import staticFiles from 'express-static-gzip';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pageHeadOf } from '../../page-head.ts';
import { sendProblem } from './problems.ts';

/** Tells the game that it has a server, and where. The same files on a static host lack it. */
const SERVER_TAG = '<meta name="fourship-server" content="./">';

/** Serves the game at the root and the console under it. */
export function serveSites(buildFolder: URL): Router {
  const [game, console] = ['game', 'console'].map((app) => fileURLToPath(new URL(app, buildFolder)));
  return (
    Router({ strict: true })
      .use(refuseBadEscapes)
      .get(['/', '/index.html'], gamePage(game))
      // Relative, so that it holds under a proxy's sub-path.
      .get('/console', (_request, response) => response.redirect('console/'))
      .use('/console', filesIn(console))
      .use(filesIn(game))
  );
}

/** The file server would answer these itself, in plain text. */
const refuseBadEscapes: RequestHandler = ({ path }, response, next) => {
  try {
    decodeURIComponent(path);
  } catch {
    return sendProblem(response, 400, 'The path has a bad percent escape.');
  }
  next();
};

function gamePage(folder: string): RequestHandler {
  return async (_request, response) => {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    response.set('Cache-Control', 'no-cache').type('html');
    const served = page.replace(/<meta charset[^>]*>|<\/head>/i, (tag) => `${SERVER_TAG}${tag}`);
    response.send(served.replace(/<\/head>/i, (tag) => `${pageHeadOf(response)}${tag}`));
  };
}

/** Only names under `assets/` hold a hash of their content. Everything else is checked at each use. */
function filesIn(folder: string): RequestHandler {
  const assets = join(folder, 'assets') + sep;
  return staticFiles(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      redirect: false,
      setHeaders(response, file) {
        const lasting = file.startsWith(assets);
        response.setHeader('Cache-Control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    },
  });
}
