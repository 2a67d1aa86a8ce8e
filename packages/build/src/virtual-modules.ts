import type { PluginInfo } from '@fourship/core/sim';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:fourship/';

/** Turns a build's plugin list into `virtual:fourship/*`, so that a plugin which is off is never imported. */
export function fourshipModules(manifest: readonly PluginInfo[]): Plugin {
  return {
    name: 'fourship:modules',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const entry = id.slice(PREFIX.length + 1);
      if (entry === 'manifest') return `export default ${JSON.stringify(manifest)};`;
      const names = manifest.filter(({ entries }) => entries.includes(entry)).map(({ name }) => name);
      const imports = names.map((name, index) => `import plugin${index} from ${JSON.stringify(`${name}/${entry}`)};`);
      return `${imports.join('\n')}\nexport default [${names.map((_, index) => `plugin${index}`).join(', ')}];`;
    },
  };
}
