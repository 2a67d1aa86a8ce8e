import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import { output, tool } from '../run-program.ts';
import type { PackageJson, WorkspacePackage } from './packages.ts';

const EMIT = ['--noEmit', 'false', '--noCheck', '--declaration', '--sourceMap', '--inlineSources'];

function builtExport(source: string): string | { types: string; default: string } {
  const built = source.replace(/^\.\/src\//, './lib/');
  if (!/\.tsx?$/.test(built)) return built;
  return { types: built.replace(/\.tsx?$/, '.d.ts'), default: built.replace(/\.tsx?$/, '.js') };
}

/** In the workspace, exports name source files so that nothing needs building first. Published ones name the build. */
function publishedJson({ scripts, nx, devDependencies, exports = {}, ...json }: PackageJson): object {
  const built = Object.entries(exports).map(([subpath, source]) => [subpath, builtExport(source)] as const);
  return { ...json, exports: Object.fromEntries(built), publishConfig: { access: 'public' } };
}

/** Stylesheets and models are imported by the code; tests and their samples are not. */
function isAsset(path: string): boolean {
  return (
    !/(^|[\\/])(fixtures|samples|golden)$/.test(path) && (statSync(path).isDirectory() || /\.(css|svg|glb)$/.test(path))
  );
}

/** The compiler rewrites the extensions of imports, but not of a worker's address. */
function pointWorkersAtBuild(lib: string): void {
  for (const name of readdirSync(lib, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.js'))) {
    const code = readFileSync(join(lib, name), 'utf8');
    writeFileSync(join(lib, name), code.replace(/(new URL\(['"]\.[^'"]*)\.ts(['"], import\.meta\.url)/g, '$1.js$2'));
  }
}

/** Builds a package into its `dist/`, as exactly what is published, and returns that folder. */
export function stagePackage({ folder, json }: WorkspacePackage): string {
  const staged = join(folder, 'dist');
  const [source, lib] = [join(folder, 'src'), join(staged, 'lib')];
  rmSync(staged, { recursive: true, force: true });
  output(tool('typescript', 'tsc', '--project', folder, ...EMIT, '--rootDir', source, '--outDir', lib));
  // An app's own start-up imports the workspace's plugin list, which a published package cannot.
  for (const end of ['js', 'js.map', 'd.ts']) rmSync(join(lib, `main.${end}`), { force: true });
  cpSync(source, lib, { recursive: true, filter: isAsset });
  pointWorkersAtBuild(lib);
  cpSync(join(ROOT, 'LICENSE'), join(staged, 'LICENSE'));
  cpSync(join(folder, 'README.md'), join(staged, 'README.md'));
  if (existsSync(join(folder, 'CHANGELOG.md'))) cpSync(join(folder, 'CHANGELOG.md'), join(staged, 'CHANGELOG.md'));
  writeFileSync(join(staged, 'package.json'), `${JSON.stringify(publishedJson(json), null, 2)}\n`);
  return staged;
}
