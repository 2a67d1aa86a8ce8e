import { once } from 'node:events';
import { join } from 'node:path';
import { createServer, mergeConfig, type InlineConfig, type Plugin } from 'vite';
import { buildIfStale } from '../build/build-all.ts';
import { choosePlugins, type Choice } from '../build/choose-plugins.ts';
import { siteConfig } from '../build/vite-configs.ts';
import { addChoiceFlags, scriptFlags } from '../flags.ts';
import { ROOT } from '../paths.ts';
import { serveBuild } from '../serve-build.ts';

/** How `fourship serve` tells the game that it has a server. */
const announceServer: Plugin = {
  name: 'fourship:announce-server',
  transformIndexHtml: () => [{ tag: 'meta', attrs: { name: 'fourship-server', content: './' } }],
};

/** `npm run dev`. The server is a build, so restart this after changing its code, or rules that rooms run. */
export default async function dev(args: string[]): Promise<void> {
  const flags = addChoiceFlags(scriptFlags('dev', 'Serves the game and the console with hot reload.'));
  const choice = flags.parse(args, { from: 'user' }).opts<Choice>();
  const { out } = await buildIfStale(choice);
  const { stdout } = serveBuild(out, ['--port', '0', '--json'], ['ignore', 'pipe', 'inherit']);
  if (!stdout) return;
  const links = JSON.parse(String(await once(stdout, 'data'))) as { url: string; console: string };

  async function serveSite(app: 'game' | 'console', extra: InlineConfig): Promise<string> {
    const plugins = `../../{packages,examples}/*/src/{sim,${app === 'game' ? 'view' : app}}/index.ts`;
    const shared = {
      cacheDir: join(ROOT, 'node_modules/.vite', app),
      // Vite cannot see through the virtual modules, and reloads the page for each library that it finds late.
      optimizeDeps: { entries: ['index.html', plugins] },
      server: { host: '127.0.0.1' },
    };
    const config = mergeConfig(siteConfig(app, { manifest: choosePlugins(choice), out }), mergeConfig(shared, extra));
    const site = await (await createServer(config)).listen();
    return new URL(site.resolvedUrls?.local[0] ?? '').origin;
  }

  // One origin for everything, as in a build, so that the console can frame the game.
  const consoleSite = await serveSite('console', { base: '/console/', server: { port: 5174 } });
  const proxy = {
    '/console': { target: consoleSite, ws: true },
    '^/(api|rooms|ofrep)/': { target: links.url, ws: true },
  };
  const site = await serveSite('game', { base: '/', plugins: [announceServer], server: { port: 5173, proxy } });
  console.log(`Game     ${site}/\nConsole  ${links.console.replace(links.url, site)}`);
}
