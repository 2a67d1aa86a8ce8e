import { relative, sep } from 'node:path';
import { choosePlugins } from '../choose-plugins.ts';
import { scriptFlags } from '../flags.ts';
import type { Project } from '../project.ts';
import {
  canonicalTag,
  englishIn,
  folderOf,
  foldersWithWords,
  languagesOf,
  mergeCatalogues,
  tagsIn,
} from './catalogues.ts';
import { findMessagesIn } from './find-messages.ts';
import { reviewCatalogue, updateCatalogue, type Fault, type Wanted } from './review.ts';

/** A package whose source is in the project, and not one that it has installed. */
const isOwn = (root: string, folder: string): boolean =>
  !relative(root, folder)
    .split(sep)
    .some((part) => part === '..' || part === 'node_modules');

/**
 * Each of the project's own packages has a catalogue for each language. For a language that the game lacks, the project
 * also has one, of the messages that its installed packages do not translate.
 */
function wantedCatalogues(root: string, folders: readonly string[], added: readonly string[]): Wanted[] {
  const tags = [...new Set([...languagesOf(root), ...added])];
  const installed = folders.filter((folder) => !isOwn(root, folder));
  const ofPackages = folders
    .filter((folder) => isOwn(root, folder))
    .flatMap((folder) => {
      const english = [...new Set(findMessagesIn(folder).map((use) => use.english))];
      return [...new Set([...tags, ...tagsIn(folder)])].map((tag) => ({ folder, tag, english }));
    });
  const game = folderOf('@fourship/game');
  const lacking = installed.includes(game) ? tags.filter((tag) => !tagsIn(game).includes(tag)) : [];
  const ofProject = lacking.map((tag) => {
    const given = mergeCatalogues(installed, tag);
    const english = [...new Set(installed.flatMap(englishIn))].filter((message) => !given.has(message));
    return { folder: root, tag, english };
  });
  return [...ofPackages, ...ofProject];
}

function describeFault(root: string, { file, kind, english, detail }: Fault): string {
  const more = kind === 'stale' ? JSON.stringify(detail) : detail;
  return `${relative(root, file)}: ${kind}: ${JSON.stringify(english)}${more ? `: ${more}` : ''}`;
}

/** `npm run messages`. `more` are the folders of packages that the config does not list. */
export function messagesScript(project: Project, args: string[], more: readonly string[] = []): void {
  const description = 'Brings each catalogue up to date with its source, and lists what is missing, stale or broken.';
  const { check, add } = scriptFlags('messages', description)
    .option('--check', 'write nothing, and fail if anything is listed')
    .option('--add <tag>', 'start a language, such as it or pt-PT', (tag) => canonicalTag(tag, '--add'))
    .parse(args, { from: 'user' })
    .opts<{ check?: boolean; add?: string }>();
  const folders = [...new Set([...more, ...foldersWithWords(choosePlugins(project))])];
  const wanted = wantedCatalogues(project.root, folders, add === undefined ? [] : [add]);
  const before = wanted.flatMap(reviewCatalogue);
  for (const tag of new Set(check ? [] : wanted.map((catalogue) => catalogue.tag))) {
    const known = mergeCatalogues(folders, tag);
    for (const catalogue of wanted) if (catalogue.tag === tag) updateCatalogue(catalogue, known);
  }
  // What was stale is gone by now, and is listed in case its English has only been reworded.
  const faults = check
    ? before
    : [...before.filter(({ kind }) => kind === 'stale'), ...wanted.flatMap(reviewCatalogue)];
  for (const fault of faults) console.log(describeFault(project.root, fault));
  const count = (kind: Fault['kind']): string => `${faults.filter((fault) => fault.kind === kind).length} ${kind}`;
  console.log(`${count('missing')}, ${count('broken')}, ${count('stale')}${check ? '' : ' and removed'}.`);
  if (check && faults.length > 0) process.exitCode = 1;
}
