import { changesetFiles } from '@fourship/build';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../paths.ts';
import { applyChangesets } from './changesets.ts';
import { workspacePackages, type PackageJson } from './packages.ts';

const LOCKFILE = join(ROOT, 'package-lock.json');

const writeJson = (file: string, value: unknown): void => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

/** Remembers every file that versioning writes, and returns what puts them back. */
export function rememberVersions(): () => void {
  const inPackages = workspacePackages().flatMap(({ folder }) => [
    join(folder, 'package.json'),
    join(folder, 'CHANGELOG.md'),
  ]);
  const files = [...inPackages, ...changesetFiles(ROOT), LOCKFILE];
  const contents = files.map((file) => (existsSync(file) ? readFileSync(file) : undefined));
  return () =>
    contents.forEach((content, index) => {
      if (content) writeFileSync(files[index], content);
      else rmSync(files[index], { force: true });
    });
}

/** A package has been tested only with what the workspace's others had gained by now, so it asks for those minor versions. */
export function withCurrentNeeds(json: PackageJson, workspace: readonly PackageJson[]): PackageJson {
  const raise = (ranges?: Readonly<Record<string, string>>): Record<string, string> | undefined =>
    ranges &&
    Object.fromEntries(
      Object.entries(ranges).map(([name, range]) => {
        const minor = /^\d+\.\d+\.(?=\d+$)/.exec(workspace.find((other) => other.name === name)?.version ?? '')?.[0];
        const isLower = minor !== undefined && /^>=[\d.]+$/.test(range) && !range.startsWith(`>=${minor}`);
        return [name, isLower ? `>=${minor}0` : range];
      }),
    );
  return { ...json, dependencies: raise(json.dependencies), peerDependencies: raise(json.peerDependencies) };
}

/** Changesets writes no date, and What's new shows one. */
export function withDate(changelog: string, version: string, day: Date): string {
  return changelog.replace(`\n## ${version}\n`, `\n## ${version} (${day.toISOString().slice(0, 10)})\n`);
}

/** Gives the chosen packages their new versions and changelogs, and returns the names of those that have one. */
export function bumpVersions(isChosen: (name: string) => boolean): string[] {
  const before = new Map(workspacePackages().map(({ json }) => [json.name, json.version]));
  applyChangesets(isChosen);
  const packages = workspacePackages();
  const workspace = packages.map(({ json }) => json);
  const bumped = packages.filter(({ json }) => json.version !== before.get(json.name));
  for (const { folder, json } of bumped) {
    writeJson(join(folder, 'package.json'), withCurrentNeeds(json, workspace));
    const changelog = join(folder, 'CHANGELOG.md');
    writeFileSync(changelog, withDate(readFileSync(changelog, 'utf8'), json.version, new Date()));
  }
  updateLockfile();
  return bumped.map(({ json }) => json.name);
}

/** Not by npm, whose every version would rewrite the rest of the file in its own way. */
function updateLockfile(): void {
  const lock = JSON.parse(readFileSync(LOCKFILE, 'utf8')) as {
    packages: Partial<Record<string, Record<string, unknown>>>;
  };
  for (const { folder, json } of workspacePackages()) {
    const entry = lock.packages[relative(ROOT, folder).replaceAll('\\', '/')] ?? {};
    for (const field of ['version', 'dependencies', 'devDependencies', 'peerDependencies']) {
      if (field in entry) entry[field] = json[field];
    }
  }
  writeJson(LOCKFILE, lock);
}
