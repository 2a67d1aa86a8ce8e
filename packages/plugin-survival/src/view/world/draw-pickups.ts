import { lerp, TAU } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { decoys, Drop, drops, gems, type Rgb } from '../../contract/index.ts';
import { FIRE, FROST, GOLD, MINT } from '../art/palette.ts';
import type { SpriteSet } from './sprite-set.ts';
import type { WorldPainter } from './world-painter.ts';

/** The sprite and colour of each `Drop` that is not a weapon. */
export const DROP_LOOKS: Readonly<Partial<Record<number, readonly [keyof SpriteSet['props'], Rgb]>>> = {
  [Drop.repair]: ['repair', MINT],
  [Drop.magnet]: ['magnet', FROST],
  [Drop.bomb]: ['bomb', FIRE],
  [Drop.card]: ['card', GOLD],
};

/** Gems: the dimmest things on the field, larger and warmer with their worth. */
export function drawGems({ view, fieldSprites, groundStreaks, looks }: WorldPainter, { run, fraction }: Moment): void {
  const { count, id, x, y, prevX, prevY, value, pulled } = run.state(gems);
  for (let row = 0; row < count; row++) {
    const atX = lerp(prevX[row], x[row], fraction);
    const atY = lerp(prevY[row], y[row], fraction);
    if (!view.shows(atX, atY, 12)) continue;
    const worth = value[row];
    const colour = looks.gems[worth >= 40 ? 2 : worth >= 6 ? 1 : 0];
    const sprite = worth >= 6 ? looks.props.richGem : looks.props.gem;
    const phase = view.sight ? 0 : (id[row] & 63) * 0.37;
    fieldSprites.put(sprite, atX, atY, 0, 1, worth >= 40 ? 11 : worth >= 3 ? 8 : 6.5, colour, 1, phase, 0.08);
    if (!pulled[row]) continue;
    groundStreaks.put(
      atX - (x[row] - prevX[row]) * 3,
      atY - (y[row] - prevY[row]) * 3,
      atX,
      atY,
      4,
      colour,
      0.8,
      0,
      0.2,
    );
  }
}

/** Drops: an icon in a turning frame, over the horde so that it is not lost in it. */
export function drawDrops(painter: WorldPainter, { run }: Moment): void {
  const { view, topSprites, airStreaks, looks } = painter;
  const { count, x, y, kind, weapon } = run.state(drops);
  for (let row = 0; row < count; row++) {
    if (!view.shows(x[row], y[row], 50)) continue;
    const look = DROP_LOOKS[kind[row]];
    const colour = look ? look[1] : looks.weapons[weapon[row]].colour;
    airStreaks.shadow(x[row], y[row], 36, 0.9);
    airStreaks.halo(x[row], y[row], 46, colour, 0.2 + 0.15 * painter.pulse(0.8));
    topSprites.put(looks.props.crate, x[row], y[row], 1, 0, 21, colour);
    topSprites.put(look ? looks.props[look[0]] : looks.weapons[weapon[row]].icon, x[row], y[row], 1, 0, 12, colour);
  }
}

/** Decoys: a beacon in its pilot's colour, in a ring that runs down. */
export function drawDecoys(painter: WorldPainter, { run }: Moment): void {
  const { view, topSprites, airRings, looks, time } = painter;
  const { count, x, y, owner, left, life } = run.state(decoys);
  for (let row = 0; row < count; row++) {
    if (!view.shows(x[row], y[row], 120)) continue;
    const colour = painter.colourOf(owner[row]);
    const swell = (time * 1.2) % 1;
    airRings.put(x[row], y[row], 26 + swell * 90, colour, 0.5 * (1 - swell), 24, 0.3);
    airRings.put(x[row], y[row], 26, colour, 0.9, 3, 0, -TAU / 4, (TAU * left[row]) / life[row]);
    topSprites.put(looks.props.decoy, x[row], y[row], 1, 0, 17, colour);
  }
}
