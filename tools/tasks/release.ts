import { commaList, scriptFlags } from '@fourship/build';
import { FourshipError } from '@fourship/core/sim';
import { idOf } from '@fourship/project';
import { markInstalled } from '../bin/install.mjs';
import { packagesWithNewFeatures } from '../release/changesets.ts';
import { inOrderOfNeed, needsOf, publishedPackages, type WorkspacePackage } from '../release/packages.ts';
import { openRegistry, type Registry } from '../release/registry.ts';
import { stagePackages } from '../release/stage-package.ts';
import { bumpVersions, rememberVersions } from '../release/versions.ts';

interface ReleaseFlags {
  readonly only?: readonly string[];
  readonly dryRun?: boolean;
  readonly versionOnly?: boolean;
  readonly registry?: string;
}

function chooser(only: readonly string[] | undefined): (name: string) => boolean {
  const ids = publishedPackages().map(({ json }) => idOf(json.name));
  const unknown = only?.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new FourshipError(`There is no package "${unknown}": use one of ${ids.join(', ')}.`);
  return (name) => only?.includes(idOf(name)) ?? true;
}

function refuseTakenVersions(bumped: readonly string[], registry: Registry): void {
  const taken = publishedPackages().find(({ json }) => bumped.includes(json.name) && registry.has(json))?.json;
  if (!taken) return;
  throw new FourshipError(
    `The changesets make ${taken.name}@${taken.version}, which the registry has already: pull that release's commit, or set the package's version to the registry's latest. Nothing was changed.`,
  );
}

function warnOfUnreleasedNeeds(due: readonly WorkspacePackage[], registry: Registry): void {
  const growing = packagesWithNewFeatures();
  for (const { json } of publishedPackages()) {
    const users = due.map((item) => item.json).filter((user) => needsOf(user).includes(json.name));
    if (users.length === 0 || due.some((item) => item.json.name === json.name)) continue;
    const isMissing = !registry.has(json);
    if (!isMissing && !growing.includes(json.name)) continue;
    const fault = isMissing ? 'is not in the registry' : 'has features here that are not released';
    console.error(
      `Warning: ${json.name}@${json.version} ${fault}, and is needed by ${users.map(({ name }) => name).join(', ')}. Add ${idOf(json.name)} to --only.`,
    );
  }
}

/** `npm run release`. Run again after a failed publish, it sends only what the registry still lacks. */
export default function release(args: string[]): void {
  const flags = scriptFlags('release', 'Versions, builds and publishes the packages.')
    .option('--only <ids>', 'release these alone, and leave other changesets pending', commaList)
    .option('--dry-run', 'do everything but publish, then put the versions back')
    .option('--version-only', 'version and build, and leave publishing to the next run')
    .option('--registry <url>', "publish here instead of to npm's configured registry")
    .parse(args, { from: 'user' })
    .opts<ReleaseFlags>();
  const { dryRun = false, versionOnly = false } = flags;
  const isChosen = chooser(flags.only);
  const registry = openRegistry(flags.registry);

  const putVersionsBack = rememberVersions();
  let keepVersions = false;
  try {
    refuseTakenVersions(bumpVersions(isChosen), registry);
    const due = inOrderOfNeed(publishedPackages()).filter(({ json }) => isChosen(json.name) && !registry.has(json));
    warnOfUnreleasedNeeds(due, registry);
    for (const { json } of due) console.error(`Building ${json.name}@${json.version}…`);
    const staged = stagePackages(due).map((folder, index) => ({ ...due[index].json, folder }));
    keepVersions = !dryRun;
    for (const { name, version, folder } of staged) {
      if (!versionOnly) registry.publish(folder, dryRun);
      console.log(`${dryRun || versionOnly ? 'Would publish' : 'Published'} ${name}@${version}`);
    }
    if (staged.length === 0) console.log('The registry has every version already.');
  } finally {
    if (!keepVersions) putVersionsBack();
    // Only the workspace's own versions have changed, and those packages are links.
    markInstalled();
  }
}
