import { PSEUDO_LANGUAGE } from '@fourship/kit/view/languages';
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { englishIn, languagesOf, mergeCatalogues, type Messages } from './catalogues.ts';
import { pseudoTranslate } from './pseudo.ts';

/** Its default export says where each language's catalogue is. */
export const LANGUAGES_MODULE = 'virtual:fourship-languages';

/** One file for each language. The project's own translations correct those of its packages, and add no message. */
export function bundleCatalogues(root: string, folders: readonly string[]): Map<string, Messages> {
  const english = new Set(folders.flatMap(englishIn));
  const bundled = (tag: string): Messages =>
    new Map([...mergeCatalogues([...folders, root], tag)].filter(([message]) => english.has(message)));
  // Only what is in a catalogue, so that whatever is not stands out.
  const pseudo = [...english].map((key) => [key, pseudoTranslate(key.replace(/ \[[^\]]+\]$/, ''))] as const);
  return new Map([...languagesOf(root).map((tag) => [tag, bundled(tag)] as const), [PSEUDO_LANGUAGE, new Map(pseudo)]]);
}

/** Gives a site the words of these packages, in each of the project's languages. */
export function siteLanguages(root: string, folders: readonly string[]): Plugin {
  const assets = [...bundleCatalogues(root, folders)].map(([tag, messages]) => {
    const source = JSON.stringify(Object.fromEntries(messages));
    const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
    return { tag, source, fileName: `assets/words-${tag}-${hash}.json` };
  });
  const languages = JSON.stringify(Object.fromEntries(assets.map(({ tag, fileName }) => [tag, `./${fileName}`])));
  return {
    name: 'fourship:languages',
    resolveId: (id) => (id === LANGUAGES_MODULE ? `\0${id}` : undefined),
    load: (id) => (id === `\0${LANGUAGES_MODULE}` ? `export default ${languages};` : undefined),
    renderStart() {
      for (const { fileName, source } of assets) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      for (const { fileName, source } of assets) {
        middlewares.use(`/${fileName}`, (_request, response) => void response.end(source));
      }
    },
  };
}
