import type { Plugin, Rolldown } from 'vite';

/** Any package but Fourship's own and its plugins'. */
export const LIBRARY: RegExp = /node_modules\/(?!.*fourship)/;

/** The scripts that the page runs ahead of its own, each as soon as it has arrived. */
const AHEAD: readonly (Rolldown.CodeSplittingGroup & { name: string })[] = [
  { name: 'early-title', test: /\/early-title\/show\.[jt]s$/ },
  {
    name: 'libraries',
    test: (id) => LIBRARY.test(id) || /\/downloads\/fetch-title\.[jt]s$/.test(id),
    tags: ['$initial'],
  },
];

/** The scripts that follow the page's own: the menus, what a first flight needs, and what draws it. */
const DOWNLOADS = ['title', 'flight', 'scene'] as const;

type Download = (typeof DOWNLOADS)[number];

const MARKED_IMPORT = /\bimport\(\s*\/\*\s*preload:\s*(\S*?)\s*\*\/\s*(['"])(.+?)\2/g;

/** Has Chromium compile a script on another thread as it arrives, and not each function as it is first called. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const isDownload = (name: string): name is Download => DOWNLOADS.some((known) => known === name);

/** Whether a file of a site is a script that every new player waits for. */
export function isAwaited(file: Rolldown.OutputAsset | Rolldown.OutputChunk): file is Rolldown.OutputChunk {
  return (
    file.type === 'chunk' && (file.isEntry || isDownload(file.name) || AHEAD.some(({ name }) => name === file.name))
  );
}

/**
 * Packs each lazy import that is marked with a comment such as `preload: flight` into that download, with all that it
 * needs and an earlier one lacks. Every file that a page finds out about late costs it a round trip, and small files
 * compress badly.
 */
export function firstDownloads(): Plugin {
  const marked: Record<Download, Set<string>> = { title: new Set(), flight: new Set(), scene: new Set() };
  const entries = new Set<string>();
  return {
    name: 'fourship:first-downloads',
    enforce: 'pre',
    apply: 'build',
    transform: {
      filter: { code: 'preload:' },
      async handler(code, importer) {
        for (const [, download, , source] of code.matchAll(MARKED_IMPORT)) {
          if (!isDownload(download)) {
            return this.error(`"${source}" is marked "preload: ${download}". Use one of ${DOWNLOADS.join(', ')}.`);
          }
          const resolved = await this.resolve(source, importer);
          if (resolved) marked[download].add(resolved.id);
        }
      },
    },
    // That a marked import gets no file of its own is the point.
    onLog: (_level, { code, id = '' }) =>
      code !== 'INEFFECTIVE_DYNAMIC_IMPORT' || !DOWNLOADS.some((name) => marked[name].has(id)),
    moduleParsed({ id, isEntry }) {
      if (isEntry) entries.add(id);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [
          ...AHEAD,
          { name: 'index', test: (id: string) => entries.has(id) },
          ...DOWNLOADS.map((name) => ({ name, test: (id: string) => marked[name].has(id) })),
        ],
      },
    }),
    generateBundle: {
      // The hint counts only on a script's first line, and Vite puts a line of its own in front of any banner.
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of Object.values(bundle).filter(isAwaited)) {
          chunk.code = `${COMPILE_HINT}\n${chunk.code}`;
          const map = bundle[`${chunk.fileName}.map`] as Rolldown.OutputAsset | undefined;
          if (map) map.source = map.source.toString().replace('"mappings":"', '$&;');
        }
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const tags = AHEAD.flatMap(({ name }) => chunks.filter((chunk) => chunk.name === name)).map(
          ({ fileName }) => `<script type="module" crossorigin src="./${fileName}"></script>\n    `,
        );
        return html.replace('<script type="module"', (own) => tags.join('') + own);
      },
    },
  };
}
