import type { Point } from '@fourship/core/sim';
import type { Arena } from '@fourship/kit/sim';
import type { Inks } from './inks.ts';
import type { Scope } from './scope.ts';

/** The grain of the terrain, in world units. */
const TILE = 48;

/** The ground about a place, as strips of tiles. Each is three numbers: the middle of its first tile, and its width. */
export type Survey = Readonly<Record<'solid' | 'harmful', readonly number[]>>;

/** Tiles are fixed to the world, so they do not shimmer. Harmful ground is striped. */
export function surveyTerrain(arena: Arena, centre: Readonly<Point>, reach: number): Survey {
  const first = (middle: number, side: number): number => Math.ceil(Math.max(middle - reach, -side / 2) / TILE) * TILE;
  const last = (middle: number, side: number): number => Math.min(middle + reach, side / 2);
  const [left, right] = [first(centre.x, arena.width), last(centre.x, arena.width)];
  const [top, bottom] = [first(centre.y, arena.height), last(centre.y, arena.height)];

  function stripsWhere(holds: (x: number, y: number) => boolean): number[] {
    const strips: number[] = [];
    for (let y = top | 0; y < bottom; y += TILE) {
      let from: number | undefined;
      for (let x = left | 0; x < right + TILE; x += TILE) {
        if (x < right && holds(x, y)) from ??= x;
        else if (from !== undefined) {
          strips.push(from, y, x - from);
          from = undefined;
        }
      }
    }
    return strips;
  }

  return {
    solid: arena.open ? [] : stripsWhere((x, y) => arena.isSolid(x, y, TILE / 4)),
    harmful: arena.isHarmful ? stripsWhere((x, y) => y % (2 * TILE) === 0 && arena.isHarmful?.(x, y, 0) === true) : [],
  };
}

function fillStrips({ pen }: Scope, strips: readonly number[], colour: string): void {
  if (strips.length === 0) return;
  pen.fillStyle = colour;
  pen.beginPath();
  for (let at = 0; at < strips.length; at += 3)
    pen.rect(strips[at] - TILE / 2, strips[at + 1] - TILE / 2, strips[at + 2], TILE);
  pen.fill();
}

export function drawTerrain(scope: Scope, { solid, harmful }: Survey, inks: Inks): void {
  fillStrips(scope, solid, inks.solid);
  fillStrips(scope, harmful, inks.harmfulGround);
}
