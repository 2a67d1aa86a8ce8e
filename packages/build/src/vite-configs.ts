import type { PluginInfo } from '@fourship/core/sim';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { InlineConfig } from 'vite';
import { brandSite, defineBrand } from './brand/plugin.ts';
import { readBrand, type Branding } from './brand/read-brand.ts';
import { choosePlugins, findPackage, type Choice } from './choose-plugins.ts';
import { compressAssets } from './compress.ts';
import { foldersWithWords } from './languages/catalogues.ts';
import { siteLanguages } from './languages/plugin.ts';
import type { Project } from './project.ts';
import { fourshipModules } from './virtual-modules.ts';
import { subsetFonts } from './subset-fonts.ts';
import { whatsNew } from './whats-new.ts';

/** What every part of one build shares. */
export interface Target {
  readonly project: Project;
  readonly manifest: readonly PluginInfo[];
  readonly branding: Branding;
  readonly out: string;
  /** The server that the game uses wherever it is hosted. It ends in a slash. */
  readonly server?: string;
}

/** A build of a project's plugins, or of some of them, into a folder. */
export function targetOf(project: Project, out: string, options: Choice & Pick<Target, 'server'> = {}): Target {
  return {
    project,
    manifest: choosePlugins(project, options),
    branding: readBrand(project),
    out,
    server: options.server,
  };
}

/** The folder beside `cli.js` that holds what it loads on first use. */
export const COMMAND_CHUNKS = 'cli-chunks';

/** The game or the console, as a static site that works from any sub-path. */
export function siteConfig(
  app: 'game' | 'console',
  { project, manifest, branding, out, server }: Target,
): InlineConfig {
  return {
    configFile: false,
    root: dirname(findPackage(`@fourship/${app}`)),
    base: './',
    logLevel: 'warn',
    plugins: [
      fourshipModules(manifest),
      app === 'game' && siteLanguages(project.root, foldersWithWords(manifest)),
      whatsNew(project.root, manifest),
      brandSite(branding.brand, branding[app]),
      compressAssets(),
      subsetFonts(),
    ],
    define: {
      ...defineBrand(branding.brand),
      ...(server === undefined ? {} : { 'import.meta.env.VITE_FOURSHIP_SERVER': JSON.stringify(server) }),
    },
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
        // Compressing is slow on purpose.
        checks: { bundlerTimings: false },
        // glTF Transform and Draco import Node's modules only for code that no page runs.
        onLog: (level, log, report) =>
          /externalized.*(@gltf-transform|draco3dgltf)/.test(log.message) ? undefined : report(level, log),
      },
    },
  };
}

/** The `fourship` command. Only the native SQLite driver stays outside the bundle. */
export function commandConfig({ project, manifest, branding, out }: Target): InlineConfig {
  return {
    configFile: false,
    root: project.root,
    logLevel: 'warn',
    plugins: [fourshipModules(manifest)],
    // Draco's decoder names this as it starts, and a module has none.
    define: { __dirname: 'import.meta.dirname', ...defineBrand(branding.brand) },
    ssr: { noExternal: true, external: ['libsql'] },
    build: {
      ssr: createRequire(import.meta.url).resolve('@fourship/server/main'),
      outDir: out,
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: {
        // V8 compiles a `const` into a hot loop, and reads a `var` again each time round.
        output: { entryFileNames: 'cli.js', chunkFileNames: `${COMMAND_CHUNKS}/[name]-[hash].js`, topLevelVar: false },
        // EJS looks for CommonJS before it uses it.
        onLog: (level, log, report) =>
          log.code === 'COMMONJS_VARIABLE_IN_ESM' && log.id?.includes('/ejs/') ? undefined : report(level, log),
      },
    },
  };
}
