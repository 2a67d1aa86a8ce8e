import { readTextFile, type PluginInfo } from '@fourship/core/sim';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import type { News, Release } from '@fourship/console/releases';
import { changesetFiles, parseChangeset } from './changesets.ts';
import { findPackage, packagesOf } from './choose-plugins.ts';

const MODULE = 'virtual:fourship-releases';

/** Gives the console's "What's new" the changesets and changelogs of the packages in a build. */
export function whatsNew(root: string, manifest: readonly PluginInfo[]): Plugin {
  return {
    name: 'fourship:whats-new',
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const names = packagesOf(manifest);
      const changelogs = names.map((name) => [name, readIfThere(join(dirname(findPackage(name)), 'CHANGELOG.md'))]);
      const changesets = changesetFiles(root).map(readIfThere);
      const releases = listReleases(changesets, Object.fromEntries(changelogs) as Record<string, string>);
      return `export default ${JSON.stringify(releases)};`;
    },
  };
}

function readIfThere(file: string): string {
  return existsSync(file) ? readTextFile(readFileSync(file), file) : '';
}

/** Unreleased changes, then each version from the highest. `changelogs` has a key for every package in the build. */
export function listReleases(changesets: readonly string[], changelogs: Readonly<Record<string, string>>): Release[] {
  const unreleased = changesets
    .map((text) => readChangeset(text, Object.keys(changelogs)))
    .filter(({ packages, paragraphs }) => packages.length > 0 && paragraphs.length > 0);
  const byVersion = new Map<string, Map<string, string[]>>();
  for (const [name, changelog] of Object.entries(changelogs)) {
    for (const { version, text } of readChangelog(changelog.replace(/\r\n?/g, '\n'))) {
      // A changeset that names several packages is in each one's changelog, and is shown once.
      const packagesByText = byVersion.get(version) ?? new Map<string, string[]>();
      byVersion.set(version, packagesByText.set(text, [...(packagesByText.get(text) ?? []), name]));
    }
  }
  const released = [...byVersion]
    .sort(([a], [b]) => sortable(b).localeCompare(sortable(a), 'en', { numeric: true }))
    .map(([version, entries]) => ({ version, news: [...entries].map(([text, packages]) => toNews(text, packages)) }));
  return unreleased.length > 0 ? [{ news: unreleased }, ...released] : released;
}

/** Puts a release after its pre-releases. */
function sortable(version: string): string {
  return version.includes('-') ? version.replace('-', 'a') : `${version}z`;
}

function readChangeset(text: string, inBuild: readonly string[]): News {
  try {
    const { summary, releases } = parseChangeset(text);
    return toNews(
      summary,
      releases.map(({ name }) => name).filter((name) => inBuild.includes(name)),
    );
  } catch {
    // A half-written changeset must not stop the game from building. A release names it.
    return toNews('', []);
  }
}

function readChangelog(changelog: string): { version: string; text: string }[] {
  return changelog
    .split(/^## +/m)
    .slice(1)
    .flatMap((section) => {
      const [version] = section.split(/\s/, 1);
      return [...section.matchAll(/^[-*] +(?:[0-9a-f]{7,40}: )?(.*(?:\n(?:[ \t].*|$))*)/gm)]
        .map(([, text]) => ({ version, text: text.trim() }))
        .filter(({ text }) => !/^(Updated dependencies|\S+@\d\S*$)/m.test(text.split('\n')[0]));
    });
}

function toNews(text: string, packages: readonly string[]): News {
  const [body, ...places] = text.split(/^[ \t]*(?:\*\*)?Where:(?:\*\*)?/im);
  const unwrap = (lines: string): string => lines.trim().replace(/\s+/g, ' ');
  const paragraphs = body
    .split(/\n\s*\n|\n(?=\s*[-*] )/)
    .map(unwrap)
    .filter((paragraph) => paragraph !== '');
  return { paragraphs, where: unwrap(places.join(' ')) || undefined, packages };
}
