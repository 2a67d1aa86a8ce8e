import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../paths.ts';
import { choosePlugins, type Choice } from './choose-plugins.ts';
import { fingerprint } from './fingerprint.ts';
import { commandConfig, siteConfig } from './vite-configs.ts';

/** `npm run build`'s flags. */
export interface BuildOptions extends Choice {
  readonly out?: string;
}

/** Writes `game/`, `console/` and `cli.js` unless they are up to date, and returns their folder. */
export async function buildIfStale(options: BuildOptions = {}): Promise<string> {
  const out = resolve(ROOT, options.out ?? 'dist');
  const manifest = choosePlugins(options);
  const stampFile = join(out, '.fingerprint');
  const stamp = fingerprint(manifest);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return out;

  console.error('Building the game, the console and the command…');
  const { build } = await import('vite');
  mkdirSync(out, { recursive: true });
  for (const stale of [stampFile, join(out, 'lib')]) rmSync(stale, { recursive: true, force: true });
  await build(siteConfig('game', { manifest, out }));
  await build(siteConfig('console', { manifest, out }));
  await build(commandConfig({ manifest, out }));
  writeFileSync(stampFile, stamp);
  return out;
}
