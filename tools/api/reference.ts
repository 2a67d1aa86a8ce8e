import { join, posix, relative } from 'node:path';
import {
  Application,
  TSConfigReader,
  type DeclarationReflection,
  type ProjectReflection,
  type TypeDocOptions,
} from 'typedoc';
import { ROOT } from '../paths.ts';
import { codeEntries, packagesWithApi } from '../release/packages.ts';

/** Something that other people's code imports. */
export interface Entry {
  readonly packageName: string;
  /** Such as `@fourship/kit/sim`. */
  readonly specifier: string;
  readonly file: string;
}

/** TypeDoc and TypeScript want forward slashes on every system. */
const asGlob = (path: string): string => path.replaceAll('\\', '/');

export function publicEntries(): Entry[] {
  return packagesWithApi().flatMap((item) =>
    codeEntries(item).map(([subpath, source]) => ({
      packageName: item.json.name,
      specifier: posix.join(item.json.name, subpath),
      file: asGlob(join(item.folder, source)),
    })),
  );
}

/** TypeDoc, set to read the public entries. */
export function openReference(options: TypeDocOptions = {}): Promise<Application> {
  return Application.bootstrap(
    {
      name: 'Fourship',
      entryPoints: [...new Set(publicEntries().map(({ file }) => file))],
      tsconfig: join(ROOT, 'tools/api/tsconfig.typedoc.json'),
      readme: 'none',
      displayBasePath: ROOT,
      // Links to sources need a git remote, which a clone may lack.
      disableSources: true,
      skipErrorChecking: true,
      validation: { notDocumented: true, notExported: true, invalidLink: true },
      requiredToBeDocumented: ['Class', 'Function', 'Interface', 'TypeAlias', 'Variable'],
      ...options,
    },
    [new TSConfigReader()],
  );
}

/** Renames each module from its file to what people import, and gives the modules of each package. */
export function nameModules(project: ProjectReflection): Map<string, DeclarationReflection[]> {
  const entries = publicEntries().map((entry) => {
    const name = asGlob(relative(ROOT, entry.file)).replace(/(\/index)?\.tsx?$/, '');
    const module = project.children?.find((child) => child.name === name);
    if (!module) throw new Error(`TypeDoc made no module for ${entry.file}.`);
    return { ...entry, module };
  });
  const byPackage = new Map<string, DeclarationReflection[]>();
  for (const { packageName, specifier, module } of entries) {
    module.name = specifier;
    byPackage.set(packageName, [...new Set([...(byPackage.get(packageName) ?? []), module])]);
  }
  return byPackage;
}
