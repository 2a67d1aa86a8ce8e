import { BACKGROUND } from './brand-config.ts';
import { assetOf, readAsset, type Asset, type Format } from './brand-files.ts';

const SVG = 'image/svg+xml';

const FORMATS: Record<string, Format> = {
  '.svg': { type: SVG, head: /<svg[\s>]/ },
  '.png': { type: 'image/png', head: /^\x89PNG.{8}IHDR.{8}/s },
};

/** The icon that the brand names. */
export function readIcon(root: string, path: string): Asset {
  return readAsset(root, 'icon', path, FORMATS);
}

/** An icon's `sizes`, for the install manifest. */
export function sizesOf({ type, bytes }: Asset): string {
  return type === SVG ? 'any' : `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`;
}

function svgIcon(shapes: string): Asset {
  const tile = `<rect x="-32" y="-32" width="64" height="64" rx="12" fill="${BACKGROUND}"/>`;
  return assetOf(
    'icon.svg',
    SVG,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64">${tile}${shapes}</svg>`,
  );
}

/** Four ships in the pilots' colours, for a game with no icon of its own. */
export function shipsIcon(colours: readonly string[]): Asset {
  const ship = (fill: string, slot: number): string =>
    `<path d="M0-28 10-7 0-12-10-7Z" transform="rotate(${slot * 90})" fill="${fill}"/>`;
  return svgIcon(colours.map(ship).join(''));
}

/** Three sliders, for its console. */
export function slidersIcon(accent: string): Asset {
  const tracks = '<path d="M-18-12h36M-18 0h36M-18 12h36" stroke="#5b6678" stroke-width="4" stroke-linecap="round"/>';
  const knobs = [-8, 10, -2].map((x, row) => `<circle cx="${x}" cy="${row * 12 - 12}" r="6" fill="${accent}"/>`);
  return svgIcon(tracks + knobs.join(''));
}
