import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

/** The fields of a package.json that the tools read. */
export interface PackageJson {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly [field: string]: unknown;
}

/** A package of this workspace. */
export interface WorkspacePackage {
  readonly folder: string;
  readonly json: PackageJson;
}

/** Every package of this workspace, as it is on disk now. */
export function workspacePackages(): WorkspacePackage[] {
  return ['packages', 'apps', 'examples']
    .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, json: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as PackageJson }));
}

/** Those that go to a registry. */
export function publishedPackages(): WorkspacePackage[] {
  return workspacePackages().filter(({ json }) => !json.private);
}

/** The names of the workspace's packages that one cannot be installed without. */
export function needsOf({ dependencies, peerDependencies }: PackageJson): string[] {
  return Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => name.startsWith('@fourship/'));
}

/** Each package after those that it needs, so that a release which fails half way leaves none uninstallable. */
export function inOrderOfNeed(packages: readonly WorkspacePackage[]): WorkspacePackage[] {
  const withNeeds = (item: WorkspacePackage): WorkspacePackage[] => [
    ...packages.filter(({ json }) => needsOf(item.json).includes(json.name)).flatMap(withNeeds),
    item,
  ];
  return [...new Set(packages.flatMap(withNeeds))];
}

/** These are run, or read as examples. What they export is for each other. */
const PROGRAMS = /^(@fourship\/(build|project|console|server)|create-fourship|fourship-plugin-.*)$/;

/** Those whose exports are for other people's code, and so have an API report. */
export function packagesWithApi(): WorkspacePackage[] {
  return publishedPackages().filter(({ json }) => !PROGRAMS.test(json.name));
}

/** A package's entries that are TypeScript, as subpath and source file. */
export function codeEntries({ json }: WorkspacePackage): [subpath: string, source: string][] {
  return Object.entries(json.exports ?? {}).filter(([, source]) => /\.tsx?$/.test(source));
}
