import { FourshipError } from '@fourship/core/sim';
import { join, resolve } from 'node:path';
import { ROOT } from '../paths.ts';
import { checkRequirements } from './check-requirements.ts';
import { choosePlugins, type Choice } from './choose-plugins.ts';
import { fingerprint } from './fingerprint.ts';
import { offlineGame } from './offline/plugin.ts';
import { prepareFolder, readRecord, writeRecord } from './output-folder.ts';
import { describeBuild, measurePlugins, type Sizes } from './plugin-sizes.ts';
import { commandConfig, siteConfig } from './vite-configs.ts';

/** `npm run build`'s flags. */
export interface BuildOptions extends Choice {
  readonly out?: string;
  readonly server?: string;
}

/** Where a build is, what it holds, and whether it has only just been made. */
export interface Built {
  readonly out: string;
  readonly report: string;
  readonly fresh: boolean;
}

/** The flags that `dist/` was last built with. */
export function lastBuildOptions(): BuildOptions {
  return readRecord(join(ROOT, 'dist')).options ?? {};
}

function serverFolder(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/?$/, '/');
  throw new FourshipError(`--server must be an http or https address, not ${JSON.stringify(address)}.`);
}

/** Writes `game/`, `console/` and `cli.js`, unless they are up to date. */
export async function buildIfStale({ out: folder = 'dist', ...options }: BuildOptions = {}): Promise<Built> {
  const out = resolve(ROOT, folder);
  const manifest = choosePlugins(options);
  const server = options.server === undefined ? undefined : serverFolder(options.server);
  const wanted = fingerprint({ manifest, server });
  const last = readRecord(out);
  if (last.fingerprint === wanted) return { out, report: last.report ?? '', fresh: false };

  await checkRequirements(manifest);
  prepareFolder(out);
  console.error('Building the game, the console and the command…');
  const { build, mergeConfig } = await import('vite');
  const target = { manifest, out, server };
  const sizes: Sizes = new Map();
  await build(mergeConfig(siteConfig('game', target), { plugins: [offlineGame(), measurePlugins(manifest, sizes)] }));
  await build(siteConfig('console', target));
  await build(commandConfig(target));
  const report = describeBuild(manifest, sizes);
  writeRecord(out, { fingerprint: wanted, options, report });
  return { out, report, fresh: true };
}
