import { readAsset, type Asset, type Format } from './brand-files.ts';

const FORMATS: Record<string, Format> = {
  '.woff2': { type: 'font/woff2', head: /^wOF2/ },
  '.woff': { type: 'font/woff', head: /^wOFF/ },
  '.ttf': { type: 'font/ttf', head: /^(\0\cA\0\0|true)/ },
  '.otf': { type: 'font/otf', head: /^(\0\cA\0\0|OTTO)/ },
};

const FAMILY_LIST = /^[\p{L}\p{N} ,'"_-]+$/u;
const GENERIC_FAMILY = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-[a-z-]+)$/;

/** The style rules for one of the brand's fonts, and any file that they need. */
export interface Font {
  readonly css: string;
  readonly assets: readonly Asset[];
}

function quoteFamilies(list: string): string {
  const names = list.split(',').map((name) => name.replace(/['"]/g, '').trim());
  return names.map((name) => (GENERIC_FAMILY.test(name) ? name : `"${name}"`)).join(', ');
}

/** Sets `--brand-display` or `--brand-text`, from a font's file or from families that players have installed. */
export function readFont(root: string, role: 'display' | 'text', font: string | undefined): Font {
  if (font === undefined) return { css: '', assets: [] };
  if (FAMILY_LIST.test(font)) return { css: `:root { --brand-${role}: ${quoteFamilies(font)} }`, assets: [] };
  const asset = readAsset(root, `fonts.${role}`, font, FORMATS);
  // Titles ask for bold, and a display face that the browser thickens is smeared.
  const weights = role === 'display' ? 'font-weight: 100 900;' : '';
  const face = `@font-face { font-family: brand-${role}; font-display: swap; ${weights} src: url(../${asset.path}) }`;
  return { css: `${face}\n:root { --brand-${role}: brand-${role} }`, assets: [asset] };
}
