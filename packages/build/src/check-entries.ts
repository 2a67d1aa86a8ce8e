import { resolvePlugins, type PluginEntry, type PluginInfo } from '@fourship/core/sim';
import type * as Game from '@fourship/game/check';
import { createServer } from 'vite';
import { checkRequirements, loadEntry } from './check-requirements.ts';
import { choosePlugins, packagesOf } from './choose-plugins.ts';
import type { Project } from './project.ts';

/** Checks what a build does, and also what each view, console and server entry asks of core and of other plugins. */
export async function checkEveryEntry(project: Project): Promise<PluginInfo[]> {
  const manifest = choosePlugins(project);
  await checkRequirements(manifest);
  // Through Vite, because entries for browsers import stylesheets.
  const loader = await createServer({
    configFile: false,
    root: project.root,
    logLevel: 'silent',
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
    ssr: { noExternal: packagesOf(manifest) },
  });
  try {
    for (const entry of ['view', 'console', 'server']) {
      const loading = manifest.map((info): Promise<PluginEntry> =>
        loadEntry(info, entry, (name) => loader.ssrLoadModule(name)),
      );
      const plugins = resolvePlugins(await Promise.all(loading));
      if (entry === 'view')
        ((await loader.ssrLoadModule('@fourship/game/check')) as typeof Game).checkControls(plugins);
    }
    return manifest;
  } finally {
    await loader.close();
  }
}
