import ejs from 'ejs';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Writes a set of templates into a folder. `dot-` stands for a dot, since npm publishes no .gitignore or .npmrc. */
export function writeTemplates(set: 'project' | 'plugin', into: string, values: Record<string, unknown>): void {
  // In a bundled command too: the build copies the templates to beside its chunks.
  const from = join(dirname(fileURLToPath(import.meta.url)), 'templates', set);
  const names = readdirSync(from, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.template'));
  for (const name of names) {
    const file = join(into, name.replace(/^dot-/, '.').replace(/\.template$/, ''));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, ejs.render(readFileSync(join(from, name), 'utf8'), values), { flag: 'wx' });
  }
}
