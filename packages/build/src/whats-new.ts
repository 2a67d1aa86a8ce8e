import { readTextFile, type PluginInfo } from '@fourship/core/sim';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import type { News, Release } from '@fourship/console/releases';
import { changesetFiles, parseChangeset } from './changesets.ts';
import { findPackage, packagesOf } from './choose-plugins.ts';

const MODULE = 'virtual:fourship-releases';

interface Heading {
  readonly version: string;
  readonly date?: string;
}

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

/** Unreleased changes, then each release from the latest. `changelogs` has a key for every package in the build. */
export function listReleases(changesets: readonly string[], changelogs: Readonly<Record<string, string>>): Release[] {
  const unreleased = changesets
    .map((text) => readChangeset(text, Object.keys(changelogs)))
    .filter(({ packages, paragraphs }) => packages.length > 0 && paragraphs.length > 0);
  const byHeading = new Map<string, Heading & { packagesByText: Map<string, string[]> }>();
  for (const [name, changelog] of Object.entries(changelogs)) {
    for (const { text, ...heading } of readChangelog(changelog.replace(/\r\n?/g, '\n'))) {
      const release = byHeading.get(sortable(heading)) ?? { ...heading, packagesByText: new Map<string, string[]>() };
      byHeading.set(sortable(heading), release);
      // A changeset that names several packages is in each one's changelog, and is shown once.
      release.packagesByText.set(text, [...(release.packagesByText.get(text) ?? []), name]);
    }
  }
  const released = [...byHeading]
    .sort(([a], [b]) => b.localeCompare(a, 'en', { numeric: true }))
    .map(([, { packagesByText, ...heading }]) => ({
      ...heading,
      news: [...packagesByText].map(([text, packages]) => toNews(text, packages)),
    }));
  return unreleased.length > 0 ? [{ news: unreleased }, ...released] : released;
}

/** By date, with the undated first, and then by version, with a release after its pre-releases. */
function sortable({ version, date = '0' }: Heading): string {
  return `${date} ${version.includes('-') ? version.replace('-', 'a') : `${version}z`}`;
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

function readChangelog(changelog: string): (Heading & { text: string })[] {
  return changelog
    .split(/^## +/m)
    .slice(1)
    .flatMap((section) => {
      const [version] = section.split(/\s/, 1);
      const date = /^.*(\d{4}-\d\d-\d\d)/.exec(section)?.[1];
      return [...section.matchAll(/^[-*] +(?:[0-9a-f]{7,40}: )?(.*(?:\n(?:[ \t].*|$))*)/gm)]
        .map(([, text]) => ({ version, date, text: text.trim() }))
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
