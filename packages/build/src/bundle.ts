import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createRequire } from 'node:module';
import { build, mergeConfig } from 'vite';
import { withPages } from './choose-plugins.ts';
import { firstDownloads } from './first-downloads.ts';
import { offlineGame } from './offline/plugin.ts';
import { REPORT_FILE } from './output-folder.ts';
import { pageConfig } from './page-config.ts';
import { describeBuild, measurePlugins, type Sizes } from './plugin-sizes.ts';
import { shakeMethods } from './shake-methods.ts';
import { privateSourceMaps } from './source-maps.ts';
import { COMMAND_CHUNKS, commandConfig, siteConfig, type Target } from './vite-configs.ts';

/** Empties the target's folder, and writes the game, the console, the command and a report there. */
export async function bundle(target: Target): Promise<void> {
  const { manifest, out } = target;
  // Nothing may keep a development build.
  process.env.NODE_ENV = 'production';
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  const sizes: Sizes = new Map();
  await build(
    mergeConfig(siteConfig('game', target), {
      plugins: [
        firstDownloads(),
        shakeMethods(/\/@babylonjs\//),
        offlineGame(target.branding),
        measurePlugins(manifest, sizes),
        privateSourceMaps(target.project.root, out),
      ],
    }),
  );
  for (const plugin of withPages(manifest)) await build(pageConfig(plugin, target));
  await build(siteConfig('console', target));
  await build(commandConfig(target));
  // `fourship new` reads these from beside its own code.
  const templates = join(dirname(createRequire(import.meta.url).resolve('@fourship/project')), 'templates');
  cpSync(templates, join(out, COMMAND_CHUNKS, 'templates'), { recursive: true });
  writeFileSync(join(out, REPORT_FILE), describeBuild(manifest, sizes));
}
