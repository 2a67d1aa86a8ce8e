import { scriptFlags } from '@fourship/build';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { Application, TSConfigReader, type DeclarationReflection } from 'typedoc';
import { apiReport } from '../api/report.ts';
import { ROOT } from '../paths.ts';
import { codeEntries, packagesWithApi } from '../release/packages.ts';

const asGlob = (path: string): string => path.replaceAll('\\', '/');

/** `npm run api`. Any TypeDoc warning, such as an export with no comment, is an error. */
export default async function api(args: string[]): Promise<void> {
  const { check } = scriptFlags('api', "Writes each package's API.md, and the reference to dist/api.")
    .option('--check', 'fail if an API.md is out of date, instead of writing it')
    .parse(args, { from: 'user' })
    .opts<{ check?: boolean }>();
  const packages = packagesWithApi();
  const sources = packages.flatMap((item) => codeEntries(item).map(([, source]) => asGlob(join(item.folder, source))));
  const typedoc = await Application.bootstrap(
    {
      name: 'Fourship',
      entryPoints: [...new Set(sources)],
      tsconfig: join(ROOT, 'tools/api/tsconfig.typedoc.json'),
      readme: 'none',
      displayBasePath: ROOT,
      // Links to sources need a git remote, which a clone may lack.
      disableSources: true,
      skipErrorChecking: true,
      validation: { notDocumented: true, notExported: true, invalidLink: true },
      requiredToBeDocumented: ['Class', 'Function', 'Interface', 'TypeAlias', 'Variable'],
    },
    [new TSConfigReader()],
  );
  const project = await typedoc.convert();
  if (project) typedoc.validate(project);
  if (!project || typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) process.exitCode = 1;
  if (!project) return;

  const moduleAt = (file: string): DeclarationReflection => {
    const name = asGlob(relative(ROOT, file)).replace(/(\/index)?\.tsx?$/, '');
    const found = project.children?.find((child) => child.name === name);
    if (!found) throw new Error(`TypeDoc made no module for ${file}.`);
    return found;
  };
  for (const item of packages) {
    const entries = new Map<DeclarationReflection, string>();
    for (const [subpath, source] of codeEntries(item)) {
      entries.set(moduleAt(join(item.folder, source)), posix.join(item.json.name, subpath));
    }
    for (const [module, specifier] of entries) module.name = specifier;
    const report = apiReport(item.json.name, [...entries.keys()]);
    const file = join(item.folder, 'API.md');
    if (!check) writeFileSync(file, report);
    else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
      console.error(`${relative(ROOT, file)} is out of date: run npm run api, and review the change.`);
      process.exitCode = 1;
    }
  }
  await typedoc.generateDocs(project, join(ROOT, 'dist/api'));
}
