import { createRandom } from '@fourship/core/sim';
import { ELEMENTS, type Art, type Depicted, type Element, type Rgb } from '../../contract/index.ts';
import { BOSS_ART } from './bosses.ts';
import type { Depiction } from './depiction.ts';
import { ENEMY_ART } from './enemies.ts';
import { HULL_ART } from './hulls.ts';
import type { Model } from './models.ts';
import { ELEMENT_COLOURS } from './palette.ts';
import { draw, DRAWING_RADIUS, keel, pair, placed, plate, toSvgPath, type Drawing } from './strokes.ts';
import { PASSIVE_ART, SYMBOLS } from './symbols.ts';
import { WEAPON_ART } from './weapons.ts';

const builtIn = new Map<string, Depiction>(
  [SYMBOLS, PASSIVE_ART, WEAPON_ART, ENEMY_ART, BOSS_ART, HULL_ART].flatMap((gallery) => Object.entries(gallery)),
);

// prettier-ignore
const SPARE_COLOURS: readonly Rgb[] = [[0.3, 0.9, 0.8], [0.95, 0.7, 0.3], [0.6, 0.6, 1], [0.8, 0.9, 0.3], [0.9, 0.5, 1], [0.35, 0.7, 1]];

const depicted = new WeakMap<Depicted, Depiction>();

/** How a row looks: by its hints, then as the built-in row of its id, and failing those in a shape made from its id. */
export function depict(row: Depicted): Depiction {
  const known = row.look ? depicted.get(row) : (builtIn.get(row.id) ?? depicted.get(row));
  if (known) return known;
  const { like = row.id, colour, outline } = row.look ?? {};
  const base = builtIn.get(like) ?? invent(row);
  const drawing =
    outline && placed(DRAWING_RADIUS, 0, 0, [{ points: outline.slice(0, outline.length & ~1), solid: true }]);
  const depiction = {
    ...base,
    ...(drawing && { drawing, body: drawing, model: undefined }),
    colour: colour ?? base.colour,
  };
  depicted.set(row, depiction);
  return depiction;
}

/** A row as a faceted model. One that has none of its own gets its sprite, raised, with a glowing core. */
export function modelOf(row: Depicted): Model {
  const { model, drawing } = depict(row);
  return model ?? [{ drawing }, { drawing: keel('4 0, 0 1.6, -3 0'), lift: 4, hot: true }];
}

/** A winged, symmetrical craft that is the same for the same id. */
function invent({ id, element }: Depicted & { readonly element?: Element }): Depiction {
  const random = createRandom(0, id);
  const at = (low: number, high: number): number => Math.round(random.between(low, high));
  const tip = at(-9, 7);
  const drawing: Drawing = draw(
    pair(plate(`${at(1, 6)} 2, ${tip} 11, ${tip - 3} ${at(7, 10)}, ${at(-9, -4)} 2`)),
    keel(`${at(8, 12)} ${at(0, 2)}, ${at(0, 4)} ${at(3, 6)}, ${at(-11, -7)} ${at(0, 4)}`),
  );
  const spare = random.pick(SPARE_COLOURS);
  return { drawing, colour: element && element !== 'none' ? ELEMENT_COLOURS[ELEMENTS.indexOf(element)] : spare };
}

/** The `art` service. */
export const survivalArt: Art = {
  icon: (row) => row.look?.icon ?? toSvgPath(placed(0.94, 0, 0, depict(row).drawing), DRAWING_RADIUS),
  outline: (row) => toSvgPath(depict(row).drawing, 0),
  colour: (row) => depict(row).colour,
};
