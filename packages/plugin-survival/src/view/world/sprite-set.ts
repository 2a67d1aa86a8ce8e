import type { Run } from '@fourship/core/sim';
import type { ColourFilter } from '@fourship/kit/view';
import type { Painter } from '@fourship/kit/view/draw';
import type { Drawing, Motion } from '@fourship/kit/view/shapes';
import { enemyKinds, weapons, type Rgb, type SHOT_FORMS } from '../../contract/index.ts';
import type { Depictions } from '../art/depict.ts';
import { FORM_ART } from '../art/shots.ts';
import { ELEMENT_MARKS, PROPS, SYMBOLS } from '../art/symbols.ts';

/** How one kind of enemy is drawn. */
export interface EnemySprite {
  readonly sprite: number;
  /** The same drawing, without its motion. */
  readonly frozen: number;
  readonly colour: Rgb;
  readonly radius: number;
  readonly boss: boolean;
}

/** How one weapon's shots, and its drop, are drawn. */
export interface WeaponSprite {
  readonly form: (typeof SHOT_FORMS)[number];
  readonly sprite: number;
  readonly icon: number;
  readonly colour: Rgb;
  readonly aimed: boolean;
  readonly evolved: boolean;
}

const PROP_SPRITES = {
  gem: [PROPS.gem, 'tumble'],
  richGem: [PROPS.richGem, 'swell'],
  crate: [PROPS.crate, 'drift'],
  magnet: [PROPS.magnet, 'throb'],
  card: [PROPS.card, 'throb'],
  repair: [SYMBOLS.health.drawing, 'throb'],
  bomb: [SYMBOLS.blast.drawing, 'throb'],
  hostileShot: [PROPS.hostileShot, 'spin'],
  crown: [PROPS.crown, 'drift'],
  sight: [PROPS.sight, 'still'],
  drone: [SYMBOLS.drone.body, 'glide'],
  decoy: [SYMBOLS.decoy.drawing, 'spin'],
} as const;

/** The sprite of everything that one run can show. */
export interface SpriteSet {
  readonly props: Readonly<Record<keyof typeof PROP_SPRITES, number>>;
  /** By the element's number. */
  readonly marks: readonly number[];
  /** By worth: plain, good and rich. */
  readonly gems: readonly Rgb[];
  readonly enemies: readonly EnemySprite[];
  readonly weapons: readonly WeaponSprite[];
}

// prettier-ignore
const GEM_COLOURS: readonly Rgb[] = [[0.1, 0.7, 0.48], [0.25, 0.6, 0.85], [0.85, 0.68, 0.25]];

/** Under that of every pilot's colour, even before a hull's white edges. */
const MOST_ENEMY_LUMINANCE = 0.52;

/** Yellows and greens look far brighter than violets, so they are brought down to match. */
function subdued([red, green, blue]: Rgb): Rgb {
  const scale = Math.min(1, MOST_ENEMY_LUMINANCE / (0.21 * red + 0.72 * green + 0.07 * blue));
  return [red * scale, green * scale, blue * scale];
}

/** Fills the atlas from a run's content alone, so that where a sprite lies never depends on what has been seen. */
export function spriteSetFor(run: Run, painter: Painter, { depict }: Depictions, filter: ColourFilter): SpriteSet {
  const sprite = (drawing: Drawing, motion: Motion): number => painter.sprite(drawing, motion);
  const props = Object.entries(PROP_SPRITES).map(([name, [drawing, motion]]) => [name, sprite(drawing, motion)]);
  return {
    props: Object.fromEntries(props) as SpriteSet['props'],
    marks: ELEMENT_MARKS.map((drawing) => sprite(drawing, 'still')),
    gems: GEM_COLOURS.map(filter),
    enemies: run.content(enemyKinds).map((row): EnemySprite => {
      const { drawing, colour, motion = 'glide' } = depict(row);
      const boss = row.phases !== undefined;
      // A boss is a model, and needs no cell.
      const shown = boss ? PROPS.gem : drawing;
      return {
        sprite: sprite(shown, motion),
        frozen: sprite(shown, 'still'),
        colour: boss ? filter(colour) : subdued(filter(colour)),
        radius: row.radius,
        boss,
      };
    }),
    weapons: run.content(weapons).map((row, _, rows): WeaponSprite => {
      const { form = 'bolt', aimed = false, evolves } = row;
      const { colour, body = FORM_ART[form].drawing, motion = FORM_ART[form].motion } = depict(row);
      // An evolution's drop wears its weapon's icon, which saves it a cell.
      const icon = sprite(depict(rows.find(({ id }) => id === evolves?.weapon) ?? row).drawing, 'throb');
      return {
        form,
        sprite: sprite(body, motion),
        icon,
        colour: filter(colour),
        aimed,
        evolved: evolves !== undefined,
      };
    }),
  };
}
