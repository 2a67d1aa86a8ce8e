import type { Brand } from '@fourship/core/sim';
import escapeHtml from 'escape-html';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import type { SiteLook } from './read-brand.ts';

/** What makes core's `BRAND` this one, for Vite's `define`. */
export function defineBrand(brand: Brand): Record<string, string> {
  return { FOURSHIP_BRAND: JSON.stringify(brand) };
}

/** Fills in a page's `{{name}}` and `{{description}}`, as text. */
export function fillPage(html: string, brand: Brand): string {
  return html.replace(/\{\{(name|description)\}\}/g, (_, field: 'name' | 'description') => escapeHtml(brand[field]));
}

/** Gives a site its name, icon and fonts, in a build and under the dev server. */
export function brandSite(brand: Brand, { icon, sheet, fonts }: SiteLook): Plugin {
  const assets = [icon, ...(sheet ? [sheet] : []), ...fonts];
  const link = (attrs: Record<string, string>): HtmlTagDescriptor => ({ tag: 'link', attrs, injectTo: 'head' });
  return {
    name: 'fourship:brand',
    transformIndexHtml: {
      // Last, so that nothing reads the name as a placeholder or looks for these files on disk.
      order: 'post',
      handler: (html) => ({
        html: fillPage(html, brand),
        tags: [
          link({ rel: 'icon', type: icon.type, href: `./${icon.path}` }),
          ...(sheet ? [link({ rel: 'stylesheet', href: `./${sheet.path}` })] : []),
        ],
      }),
    },
    generateBundle() {
      for (const { path, bytes } of assets) this.emitFile({ type: 'asset', fileName: path, source: bytes });
    },
    configureServer({ middlewares, config }) {
      for (const { path, type, bytes } of assets) {
        middlewares.use(config.base + path, (_, response) => void response.setHeader('Content-Type', type).end(bytes));
      }
    },
  };
}
