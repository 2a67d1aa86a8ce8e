import { once } from 'node:events';
import { createServer, mergeConfig } from 'vite';
import { buildIfStale } from '../build/build-all.ts';
import { choosePlugins, type Choice } from '../build/choose-plugins.ts';
import { siteConfig } from '../build/vite-configs.ts';
import { addChoiceFlags, scriptFlags } from '../flags.ts';
import { serveBuild } from '../serve-build.ts';

const HOST = '127.0.0.1';

/** `npm run dev`. The server is a build, so restart this after changing server or simulation code that rooms run. */
export default async function dev(args: string[]): Promise<void> {
  const flags = addChoiceFlags(scriptFlags('dev', 'Serves the game and the console with hot reload.'));
  const choice = flags.parse(args, { from: 'user' }).opts<Choice>();
  const { out } = await buildIfStale(choice);
  const { stdout } = serveBuild(out, ['--port', '0'], ['ignore', 'pipe', 'inherit']);
  let printed = '';
  while (stdout && !printed.includes('/console/')) printed += String(await once(stdout, 'data'));
  const [server = ''] = /http:\/\/[\d.:]+/.exec(printed) ?? [];
  const target = { manifest: choosePlugins(choice), out, server: `${server}/` };

  async function serveSite(app: 'game' | 'console', base: string, port: number, proxy: object): Promise<string> {
    const site = await createServer(
      mergeConfig(siteConfig(app, target), { base, server: { host: HOST, port, proxy } }),
    );
    await site.listen();
    return new URL(site.resolvedUrls?.local[0] ?? '').origin;
  }

  // One origin for both apps, as in a build, so that the console can frame the game.
  const consoleSite = await serveSite('console', '/console/', 5174, {});
  const site = await serveSite('game', '/', 5173, { '/console': { target: consoleSite, ws: true }, '/api': server });
  console.log(printed.replaceAll(server, site).trimEnd());
}
