import { PSEUDO_LANGUAGE } from '@fourship/kit/view/languages';
import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { englishIn, languagesOf, mergeCatalogues, type Messages } from './catalogues.ts';
import { pseudoTranslate } from './pseudo.ts';

/** Its default export says where each language's catalogue is. */
export const LANGUAGES_MODULE = 'virtual:fourship-languages';

interface Asset {
  readonly fileName: string;
  readonly source: string;
}

function assetOf(name: string, extension: string, source: string): Asset {
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  return { fileName: `assets/${name}-${hash}.${extension}`, source };
}

/** One file for each language. The project's own translations correct those of its packages, and add no message. */
export function bundleCatalogues(root: string, folders: readonly string[]): Map<string, Messages> {
  const english = new Set(folders.flatMap(englishIn));
  const bundled = (tag: string): Messages =>
    new Map([...mergeCatalogues([...folders, root], tag)].filter(([message]) => english.has(message)));
  // Only what is in a catalogue, so that whatever is not stands out.
  const pseudo = [...english].map((key) => [key, pseudoTranslate(key.replace(/ \[[^\]]+\]$/, ''))] as const);
  return new Map([...languagesOf(root).map((tag) => [tag, bundled(tag)] as const), [PSEUDO_LANGUAGE, new Map(pseudo)]]);
}

async function bundlePreloader(languages: string): Promise<Asset> {
  // It is TypeScript in the source and JavaScript once published.
  const input = fileURLToPath(new URL('preload', import.meta.url)) + extname(fileURLToPath(import.meta.url));
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { LANGUAGES: languages },
    build: { write: false, modulePreload: false, rolldownOptions: { input, output: { format: 'iife' } } },
  })) as Rolldown.RolldownOutput;
  return assetOf('language', 'js', output[0].code);
}

/** Gives a site the words of these packages, in each of the project's languages. Its page may `preload` the player's. */
export function siteLanguages(root: string, folders: readonly string[], { preload = false } = {}): Plugin {
  const catalogues = [...bundleCatalogues(root, folders)].map(([tag, messages]) => ({
    tag,
    ...assetOf(`words-${tag}`, 'json', JSON.stringify(Object.fromEntries(messages))),
  }));
  const languages = JSON.stringify(Object.fromEntries(catalogues.map(({ tag, fileName }) => [tag, `./${fileName}`])));
  let preloader: Asset | undefined;
  return {
    name: 'fourship:languages',
    resolveId: (id) => (id === LANGUAGES_MODULE ? `\0${id}` : undefined),
    load: (id) => (id === `\0${LANGUAGES_MODULE}` ? `export default ${languages};` : undefined),
    async buildStart() {
      if (this.environment.mode !== 'build') return;
      preloader = preload ? await bundlePreloader(languages) : undefined;
      for (const { fileName, source } of [...catalogues, ...(preloader ? [preloader] : [])]) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
    transformIndexHtml: () =>
      preloader ? [{ tag: 'script', attrs: { async: true, src: `./${preloader.fileName}` }, injectTo: 'head' }] : [],
    configureServer({ middlewares }) {
      for (const { fileName, source } of catalogues) {
        middlewares.use(`/${fileName}`, (_request, response) => void response.end(source));
      }
    },
  };
}
