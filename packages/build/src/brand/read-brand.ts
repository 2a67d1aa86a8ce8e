import { BRAND, type Brand } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import { colord, type Colord } from 'colord';
import type { Project } from '../project.ts';
import { assetOf, type Asset } from './brand-files.ts';
import { consoleAccents } from './console-accents.ts';
import { readFont, type Font } from './fonts.ts';
import { readIcon, shipsIcon, slidersIcon } from './icons.ts';

/** The files with which the brand dresses one site. */
export interface SiteLook {
  readonly icon: Asset;
  /** A game with the stock fonts needs none. */
  readonly sheet?: Asset;
  readonly fonts: readonly Asset[];
}

/** A project's brand, with every default filled in and every file read. */
export interface Branding {
  readonly brand: Brand;
  readonly game: SiteLook;
  readonly console: SiteLook;
}

function toColour(text: string): Colour {
  const { r, g, b } = colord(text).toRgb();
  return [r / 255, g / 255, b / 255];
}

const fromColour = ([r, g, b]: Colour): Colord => colord({ r: r * 255, g: g * 255, b: b * 255 });

function lookOf(icon: Asset, fonts: readonly Font[], rules = ''): SiteLook {
  const css = [...fonts.map((font) => font.css), rules].join('\n').trim();
  const sheet = css === '' ? undefined : assetOf('brand.css', 'text/css', css);
  return { icon, sheet, fonts: fonts.flatMap(({ assets }) => assets) };
}

/** Reads the files that the config's `brand` names. An error names the field and the cause. */
export function readBrand({ root, config }: Project): Branding {
  const given = config.brand ?? {};
  const pilotColours = given.pilotColours?.map(toColour) ?? BRAND.pilotColours;
  const brand: Brand = {
    name: given.name ?? BRAND.name,
    // Fourship's own would be untrue of another game.
    description: given.description ?? given.name ?? BRAND.description,
    pilotColours,
    ...(given.pilotColours && { ownColours: true }),
    accent: given.accent ? toColour(given.accent) : pilotColours[0],
  };
  const accent = fromColour(brand.accent);
  const icon = given.icon === undefined ? undefined : readIcon(root, given.icon);
  const [display, text] = (['display', 'text'] as const).map((role) => readFont(root, role, given.fonts?.[role]));
  return {
    brand,
    game: lookOf(icon ?? shipsIcon(pilotColours.map((colour) => fromColour(colour).toHex())), [display, text]),
    console: lookOf(icon ?? slidersIcon(accent.toHex()), [display], consoleAccents(accent)),
  };
}
