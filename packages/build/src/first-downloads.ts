import type { Plugin } from 'vite';

/** The name of the file that holds what a first flight needs and the title does not. */
export const SECOND_DOWNLOAD = 'flight';

const FIRST_DOWNLOADS = ['title', SECOND_DOWNLOAD] as const;

type Download = (typeof FIRST_DOWNLOADS)[number];

const MARKED_IMPORT = /\bimport\(\s*\/\*\s*preload:\s*(\S*?)\s*\*\/\s*(['"])(.+?)\2/g;

const isDownload = (name: string): name is Download => FIRST_DOWNLOADS.some((known) => known === name);

/**
 * Packs each lazy import that is marked with the comment `preload: title` or `preload: flight` into that download, with
 * all that it needs. Every file that a page finds out about late costs it a round trip, and small files compress badly.
 */
export function firstDownloads(): Plugin {
  const marked: Record<Download, Set<string>> = { title: new Set(), flight: new Set() };
  return {
    name: 'fourship:first-downloads',
    enforce: 'pre',
    apply: 'build',
    transform: {
      filter: { code: 'preload:' },
      async handler(code, importer) {
        for (const [, download, , source] of code.matchAll(MARKED_IMPORT)) {
          if (!isDownload(download)) {
            return this.error(`"${source}" is marked "preload: ${download}". Use ${FIRST_DOWNLOADS.join(' or ')}.`);
          }
          const resolved = await this.resolve(source, importer);
          if (resolved) marked[download].add(resolved.id);
        }
      },
    },
    // That a marked import gets no file of its own is the point.
    onLog: (_level, { code, id = '' }) =>
      code !== 'INEFFECTIVE_DYNAMIC_IMPORT' || !FIRST_DOWNLOADS.some((name) => marked[name].has(id)),
    moduleParsed({ id, isEntry }) {
      if (isEntry) marked.title.add(id);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: FIRST_DOWNLOADS.map((name) => ({ name, test: (id) => marked[name].has(id) })) },
    }),
  };
}
