import type { PluginInfo } from '@fourship/core/sim';
import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { ROOT } from '../paths.ts';
import { compressAssets } from './compress.ts';
import { fourshipModules } from './virtual-modules.ts';
import { whatsNew } from './whats-new.ts';

/** What every part of one build shares. */
export interface Target {
  readonly manifest: readonly PluginInfo[];
  readonly out: string;
  /** The server that the game uses wherever it is hosted. It ends in a slash. */
  readonly server?: string;
}

/** The folder beside `cli.js` that holds what it loads on first use. */
export const COMMAND_CHUNKS = 'cli-chunks';

/** The game or the console, as a static site that works from any sub-path. */
export function siteConfig(app: 'game' | 'console', { manifest, out, server }: Target): InlineConfig {
  return {
    configFile: false,
    root: join(ROOT, 'apps', app),
    base: './',
    logLevel: 'warn',
    plugins: [fourshipModules(manifest), whatsNew(manifest), compressAssets()],
    define: server === undefined ? {} : { 'import.meta.env.VITE_FOURSHIP_SERVER': JSON.stringify(server) },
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
      rolldownOptions: {
        // glTF Transform imports Node's modules only for a class that no page uses.
        onLog: (level, log, report) =>
          /externalized.*@gltf-transform/.test(log.message) ? undefined : report(level, log),
      },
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
      rolldownOptions: { output: { entryFileNames: 'cli.js', chunkFileNames: `${COMMAND_CHUNKS}/[name]-[hash].js` } },
    },
  };
}
