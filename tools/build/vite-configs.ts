import type { PluginInfo } from '@fourship/core/sim';
import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { ROOT } from '../paths.ts';
import { fourshipModules } from './virtual-modules.ts';

/** What every part of one build shares. */
export interface Target {
  readonly manifest: readonly PluginInfo[];
  readonly out: string;
}

/** The game or the console, as a static site that works from any sub-path. */
export function siteConfig(app: 'game' | 'console', { manifest, out }: Target): InlineConfig {
  return {
    configFile: false,
    root: join(ROOT, 'apps', app),
    base: './',
    logLevel: 'warn',
    plugins: [fourshipModules(manifest)],
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    worker: { format: 'es', plugins: () => [fourshipModules(manifest)] },
    build: {
      outDir: join(out, app),
      emptyOutDir: true,
      target: 'es2022',
      // The server's content security policy allows no data: fonts or scripts.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1500,
    },
  };
}

/** The `fourship` command. Only the native SQLite driver stays outside the bundle. */
export function commandConfig({ manifest, out }: Target): InlineConfig {
  return {
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [fourshipModules(manifest)],
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: join(ROOT, 'apps/server/src/main.ts'),
      outDir: out,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: { output: { entryFileNames: 'cli.js', chunkFileNames: 'lib/[name]-[hash].js' } },
    },
  };
}
