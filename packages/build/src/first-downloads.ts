import type { Plugin, Rolldown } from 'vite';

/** The name of the file that holds what a first flight needs and the title does not. */
const SECOND_DOWNLOAD = 'flight';

/** The game's module that shows a title until the rest has arrived, and the name of its file. */
const EARLY = { module: /\/early-title\/show\.[jt]s$/, name: 'early-title' };

const DOWNLOADS = ['title', SECOND_DOWNLOAD] as const;

type Download = (typeof DOWNLOADS)[number];

const MARKED_IMPORT = /\bimport\(\s*\/\*\s*preload:\s*(\S*?)\s*\*\/\s*(['"])(.+?)\2/g;

/** Has Chromium compile a script on another thread as it arrives, and not each function as it is first called. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const isDownload = (name: string): name is Download => DOWNLOADS.some((known) => known === name);

/** Whether a file of a site is a script that every new player waits for. */
export function isAwaited(file: Rolldown.OutputAsset | Rolldown.OutputChunk): file is Rolldown.OutputChunk {
  return file.type === 'chunk' && (file.isEntry || file.name === SECOND_DOWNLOAD);
}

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
            return this.error(`"${source}" is marked "preload: ${download}". Use ${DOWNLOADS.join(' or ')}.`);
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
      if (isEntry) marked.title.add(id);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [
          { name: EARLY.name, test: EARLY.module },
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
        const early = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === EARLY.name);
        // A page's modules run in order, each as soon as it has arrived.
        const tag = early ? `<script type="module" crossorigin src="./${early.fileName}"></script>\n    ` : '';
        return html.replace('<script type="module"', (gameScript) => tag + gameScript);
      },
    },
  };
}
