import { FourshipError, readJsonFile, type PluginInfo } from '@fourship/core/sim';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findPackage } from '../choose-plugins.ts';

/** Translations by their English. An empty one has yet to be made. */
export type Messages = ReadonlyMap<string, string>;

/** Where a package or a project keeps one language. */
export const catalogueFile = (folder: string, tag: string): string => join(folder, 'locales', `${tag}.json`);

/** A language's tag as files and pages spell it. `what` is named if it is none. */
export function canonicalTag(tag: string, what: string): string {
  try {
    // Any word of five to eight letters is a well-formed tag.
    if (/^[a-z]{2,3}([-_]|$)/i.test(tag)) return new Intl.Locale(tag.replaceAll('_', '-')).baseName;
  } catch {
    // It is refused below.
  }
  throw new FourshipError(`${what} must be a language's tag, such as it or pt-BR, not "${tag}".`, { code: 'bad-tag' });
}

/** The languages that a folder has catalogues of. */
export function tagsIn(folder: string): string[] {
  const locales = join(folder, 'locales');
  const files = existsSync(locales) ? readdirSync(locales).filter((name) => /^[^.].*\.json$/.test(name)) : [];
  return files.sort().map((file) => {
    const tag = canonicalTag(basename(file, '.json'), `The name of ${join(locales, file)}`);
    if (file === `${tag}.json`) return tag;
    throw new FourshipError(`${join(locales, file)} must be named ${tag}.json.`, { code: 'bad-tag' });
  });
}

/** A folder's catalogue of one language, which is empty if it has none. */
export function readCatalogue(folder: string, tag: string): Messages {
  const file = catalogueFile(folder, tag);
  if (!existsSync(file)) return new Map();
  const json = readJsonFile(readFileSync(file), file);
  const isObject = typeof json === 'object' && json !== null && !Array.isArray(json);
  const entries = isObject ? Object.entries(json) : [];
  const odd = entries.find(([, words]) => typeof words !== 'string');
  if (isObject && !odd) return new Map(entries as [string, string][]);
  const fault = odd ? `the translation of ${JSON.stringify(odd[0])} is not text` : 'it must be one JSON object';
  throw new FourshipError(`${file} is not a catalogue: ${fault}.`, { code: 'invalid-data' });
}

/** Every message that any of a folder's catalogues lists. */
export function englishIn(folder: string): string[] {
  return [...new Set(tagsIn(folder).flatMap((tag) => [...readCatalogue(folder, tag).keys()]))];
}

/** The translations in some folders. Where two differ, the later one's is used. */
export function mergeCatalogues(folders: readonly string[], tag: string): Messages {
  const entries = folders.flatMap((folder) => [...readCatalogue(folder, tag)]);
  return new Map(entries.filter(([, words]) => words.trim() !== ''));
}

/** An installed package's folder. */
export const folderOf = (name: string): string => dirname(findPackage(name));

/** The packages whose words are in a game. They are sorted, so that the order of a config never matters. */
export function foldersWithWords(manifest: readonly PluginInfo[]): string[] {
  return ['@fourship/kit', '@fourship/game', ...manifest.map(({ name }) => name).sort()].map(folderOf);
}

/** A project's languages are the game's and its own. One that only a plugin has would leave the menus in English. */
export function languagesOf(root: string): string[] {
  return [...new Set([folderOf('@fourship/game'), root].flatMap(tagsIn))].sort();
}
