import { FourshipError } from '@fourship/core/sim';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { markInstalled } from '../bin/install.mjs';
import { idOf } from '../build/choose-plugins.ts';
import { commaList, scriptFlags } from '../flags.ts';
import { ROOT } from '../paths.ts';
import { applyChangesets, changesetFiles } from '../release/changesets.ts';
import { publishedPackages, workspacePackages, type PackageJson } from '../release/packages.ts';
import { stagePackage } from '../release/stage-package.ts';
import { npm, output, succeeds } from '../run-program.ts';

interface ReleaseFlags {
  readonly only?: readonly string[];
  readonly dryRun?: boolean;
  readonly registry?: string;
}

/** Remembers every file that versioning writes, and returns what puts them back. */
function rememberVersions(): () => void {
  const inPackages = workspacePackages().flatMap(({ folder }) => [
    join(folder, 'package.json'),
    join(folder, 'CHANGELOG.md'),
  ]);
  const files = [...inPackages, ...changesetFiles(), join(ROOT, 'package-lock.json')];
  const contents = files.map((file) => (existsSync(file) ? readFileSync(file) : undefined));
  return () =>
    contents.forEach((content, index) => {
      if (content) writeFileSync(files[index], content);
      else rmSync(files[index], { force: true });
    });
}

function chooser(only: readonly string[] | undefined): (name: string) => boolean {
  const ids = publishedPackages().map(({ json }) => idOf(json.name));
  const unknown = only?.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new FourshipError(`There is no package "${unknown}": use one of ${ids.join(', ')}.`);
  return (name) => only?.includes(idOf(name)) ?? true;
}

/** `npm run release`. Run again after a failed publish, it sends only what the registry still lacks. */
export default function release(args: string[]): void {
  const { only, dryRun, registry } = scriptFlags('release', 'Versions, builds and publishes the packages.')
    .option('--only <ids>', 'release these alone, and leave other changesets pending', commaList)
    .option('--dry-run', 'do everything but publish, then put the versions back')
    .option('--registry <url>', "publish here instead of to npm's configured registry")
    .parse(args, { from: 'user' })
    .opts<ReleaseFlags>();
  const isChosen = chooser(only);
  // A scope's own registry in an .npmrc would otherwise win over --registry.
  const where = registry === undefined ? [] : ['--registry', registry, `--@fourship:registry=${registry}`];
  const isPublished = ({ name, version }: PackageJson): boolean =>
    succeeds(npm('view', `${name}@${version}`, 'version', '--prefer-online', ...where), { stdio: 'ignore' });

  const putVersionsBack = rememberVersions();
  let keepVersions = false;
  try {
    applyChangesets(isChosen);
    output(npm('install', '--package-lock-only', '--ignore-scripts', '--no-audit', '--no-fund'));
    const due = publishedPackages().filter(({ json }) => isChosen(json.name) && !isPublished(json));
    const staged = due.map((item) => {
      console.error(`Building ${item.json.name}@${item.json.version}…`);
      return { ...item.json, folder: stagePackage(item) };
    });
    keepVersions = !dryRun;
    for (const { name, version, folder } of staged) {
      output(npm('publish', folder, ...where, ...(dryRun ? ['--dry-run'] : [])));
      console.log(`${dryRun ? 'Would publish' : 'Published'} ${name}@${version}`);
    }
    if (staged.length === 0) console.log('The registry has every version already.');
  } finally {
    if (!keepVersions) putVersionsBack();
    // Only the workspace's own versions have changed, and those packages are links.
    markInstalled();
  }
}
