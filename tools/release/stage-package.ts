import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../paths.ts';
import { compilePackages } from './compile-packages.ts';
import type { PackageJson, WorkspacePackage } from './packages.ts';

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

/** Stylesheets, models and templates are used by the code; tests and their samples are not. */
function isAsset(path: string): boolean {
  return (
    !/(^|[\\/])(fixtures|samples|golden)$/.test(path) &&
    (statSync(path).isDirectory() || /\.(css|svg|glb|template)$/.test(path))
  );
}

/** A registry's page can reach no other file of the repository, so each link to one becomes that file's name. */
export function withoutLocalLinks(markdown: string, folder: string): string {
  return markdown.replace(/\[([^\]]+)\]\(([^():#]+)(?:#[^)]*)?\)/g, (link, text: string, target: string) => {
    if (!existsSync(join(folder, target))) return link;
    const path = relative(ROOT, join(folder, target)).replaceAll('\\', '/');
    const place = `\`${path}\` in Fourship's source`;
    return text.replaceAll('`', '') === path ? place : `${text} (${place})`;
  });
}

function copyTheRest({ folder, json }: WorkspacePackage): string {
  const staged = join(folder, 'dist');
  const has = (name: string): boolean => existsSync(join(folder, name));
  const rewrite = (name: string, change: (text: string) => string): void =>
    writeFileSync(join(staged, name), change(readFileSync(join(folder, name), 'utf8')));
  cpSync(join(ROOT, 'LICENSE'), join(staged, 'LICENSE'));
  if (has('src')) cpSync(join(folder, 'src'), join(staged, 'lib'), { recursive: true, filter: isAsset });
  for (const name of ['CHANGELOG.md', 'bin', 'locales'].filter(has))
    cpSync(join(folder, name), join(staged, name), { recursive: true });
  if (has('index.html')) rewrite('index.html', (page) => page.replace(/"\.\/src\/(.*?)\.tsx?"/g, '"./lib/$1.js"'));
  rewrite('README.md', (text) => withoutLocalLinks(text, folder));
  rewrite('package.json', () => `${JSON.stringify(publishedJson(json), null, 2)}\n`);
  return staged;
}

/** Builds each package into its `dist/`, as exactly what is published, and returns those folders. */
export function stagePackages(packages: readonly WorkspacePackage[]): string[] {
  for (const { folder } of packages) rmSync(join(folder, 'dist'), { recursive: true, force: true });
  compilePackages(packages.map(({ folder }) => folder));
  return packages.map(copyTheRest);
}
