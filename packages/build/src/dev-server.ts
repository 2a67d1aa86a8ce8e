import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { convertPathToPattern } from 'tinyglobby';
import { createServer, mergeConfig, searchForWorkspaceRoot, type InlineConfig, type Plugin } from 'vite';
import { findPackage, packagesOf, withPages, type Choice } from './choose-plugins.ts';
import type { Project } from './project.ts';
import { runBuild } from './run-build.ts';
import { siteConfig, targetOf, type Target } from './vite-configs.ts';

/** How `fourship serve` tells the game that it has a server. */
const announceServer: Plugin = {
  name: 'fourship:announce-server',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { name: 'fourship-server', content: './' } }],
};

async function serveSite(app: 'game' | 'console', target: Target, extra: InlineConfig): Promise<string> {
  const packages = packagesOf(target.manifest);
  const folders = packages.map((name) => dirname(findPackage(name)));
  const parts = app === 'game' ? 'sim,contract,models,view' : 'sim,contract,console,view';
  const shared: InlineConfig = {
    cacheDir: join(target.project.root, 'node_modules/.vite', app),
    optimizeDeps: {
      // Installed or linked, these are served as they are: there must be one of each, and they hold workers.
      exclude: packages,
      // Vite cannot see through the virtual modules, and must know every library before the page asks for it.
      entries: [
        'index.html',
        ...folders.map((folder) => `${convertPathToPattern(folder)}/{src,lib}/{${parts}}/**/index.{js,ts,tsx}`),
      ],
    },
    server: { host: '127.0.0.1', fs: { allow: [searchForWorkspaceRoot(target.project.root), ...folders] } },
  };
  const site = await (await createServer(mergeConfig(siteConfig(app, target), mergeConfig(shared, extra)))).listen();
  return new URL(site.resolvedUrls?.local[0] ?? '').origin;
}

/** Serves the game and the console from their sources, in front of the server that is built in `out`. */
export async function serveWithReload(project: Project, out: string, choice: Choice): Promise<void> {
  const { stdout } = runBuild(out, ['serve', '--port', '0', '--json'], ['ignore', 'pipe', 'inherit']);
  if (!stdout) return;
  const links = JSON.parse(String(await once(stdout, 'data'))) as { url: string; console: string } | { error: object };
  if ('error' in links) return;
  // Bundling may have left this saying otherwise.
  process.env.NODE_ENV = 'development';
  const target = targetOf(project, out, choice);
  // One origin for everything, as in a build, so that the console can frame the game.
  const consoleSite = await serveSite('console', target, { base: '/console/', server: { port: 5174 } });
  const proxy = {
    '/console': { target: consoleSite, ws: true },
    '^/(api|rooms|ofrep)/': { target: links.url, ws: true },
    // Plugins' own pages come from the build.
    ...Object.fromEntries(withPages(target.manifest).map(({ id }) => [`/${id}/`, links.url])),
  };
  const site = await serveSite('game', target, { base: '/', plugins: [announceServer], server: { port: 5173, proxy } });
  console.log(`Game     ${site}/\nConsole  ${links.console.replace(links.url, site)}`);
}
