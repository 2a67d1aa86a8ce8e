import { createRandom, defineService, type Host, type Service } from '@fourship/core/sim';
import { colourFilter, sceneries } from '@fourship/kit/view';
import {
  draw,
  DRAWING_RADIUS,
  keel,
  pair,
  placed,
  plate,
  rowArt,
  toSvgPath,
  type Depiction,
  type Drawing,
  type Model,
} from '@fourship/kit/view/shapes';
import { ELEMENT_COLOURS, ELEMENTS, type Art, type Depicted, type Element, type Rgb } from '../../contract/index.ts';

// prettier-ignore
const SPARE_COLOURS: readonly Rgb[] = [[0.3, 0.9, 0.8], [0.95, 0.7, 0.3], [0.6, 0.6, 1], [0.8, 0.9, 0.3], [0.9, 0.5, 1], [0.35, 0.7, 1]];

/** How every row looks: by its hints, then by the `rowArt` of its id, and failing those in a shape made from its id. */
export interface Depictions {
  readonly depict: (row: Depicted) => Depiction;
  /** A row with no model of its own gets its sprite, raised, with a glowing core. */
  readonly modelOf: (row: Depicted) => Model;
}

/** Provided by survival's `./view` entry, for its own use. */
export const depictions: Service<Depictions> = defineService('survival.depictions');

/** Makes the `depictions` service. The same row always gets the same object, which meshes and sprites are kept by. */
export function createDepictions(host: Host): Depictions {
  const [early, late] = [rowArt.read(host), host.get(sceneries)];
  const artOf = (id: string): Depiction | undefined => early.get(id) ?? late.artOf(id);
  const made = new WeakMap<Depicted, Depiction>();

  function depict(row: Depicted): Depiction {
    const known = (row.look ? undefined : artOf(row.id)) ?? made.get(row);
    if (known) return known;
    const { like = row.id, colour, outline } = row.look ?? {};
    const base = artOf(like) ?? invent(row);
    const drawing =
      outline && placed(DRAWING_RADIUS, 0, 0, [{ points: outline.slice(0, outline.length & ~1), solid: true }]);
    const depiction = {
      ...base,
      ...(drawing && { drawing, body: drawing, model: undefined }),
      colour: colour ?? base.colour,
    };
    made.set(row, depiction);
    return depiction;
  }

  function modelOf(row: Depicted): Model {
    const { model, drawing } = depict(row);
    return model ?? [{ drawing }, { drawing: keel('4 0, 0 1.6, -3 0'), lift: 4, hot: true }];
  }

  return { depict, modelOf };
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

/** Makes the `art` service. */
export function createArt(host: Host): Art {
  const { depict } = host.get(depictions);
  return {
    icon: (row) => row.look?.icon ?? toSvgPath(placed(0.94, 0, 0, depict(row).drawing), DRAWING_RADIUS),
    outline: (row) => toSvgPath(depict(row).drawing, 0),
    colour: (row) => host.get(colourFilter)()(depict(row).colour),
  };
}
