import type { Point } from '@fourship/core/sim';
import { cssColour, type Colour } from '@fourship/core/view';
import { COLOURS } from './colours.ts';
import { GLYPHS, type Glyph } from './glyphs.ts';

/** What a map marks. */
export interface Landmarks {
  readonly beacons: readonly Point[];
  readonly wrecks: readonly Point[];
  readonly caches: readonly (Point & { readonly rich: boolean })[];
}

/** A square 2D canvas that is drawn on in world units. */
export class MapCanvas {
  readonly pen: CanvasRenderingContext2D;
  /** World units in a hundredth of the map's side: what marks are sized in. */
  unit = 1;

  constructor(canvas: HTMLCanvasElement) {
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser has no 2D canvas.');
    this.pen = pen;
  }

  /** Clears the map, and frames a square of the world. */
  frame({ x, y }: Point, side: number): void {
    const { pen } = this;
    const scale = pen.canvas.width / side;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(scale, 0, 0, scale, (side / 2 - x) * scale, (side / 2 - y) * scale);
    pen.lineJoin = pen.lineCap = 'round';
    this.unit = side / 100;
  }

  /** Strokes a glyph over a faint fill. `size` is in `unit`s. */
  glyph(glyph: Glyph, { x, y }: Point, size: number, colour: Colour, { turn = 0, alpha = 1, fill = 0.3 } = {}): void {
    const { pen, unit } = this;
    const [cos, sin] = [Math.cos(turn) * size * unit, Math.sin(turn) * size * unit];
    pen.beginPath();
    for (const outline of glyph) {
      for (let at = 0; at < outline.length; at += 2) {
        pen[at === 0 ? 'moveTo' : 'lineTo'](
          x + outline[at] * cos - outline[at + 1] * sin,
          y + outline[at] * sin + outline[at + 1] * cos,
        );
      }
      pen.closePath();
    }
    pen.fillStyle = cssColour(colour, alpha * fill);
    pen.fill();
    this.stroke(colour, alpha, Math.min(0.9, size * 0.24));
  }

  /** Strokes a circle whose radius is in world units. */
  ring({ x, y }: Point, radius: number, colour: Colour, alpha: number, width = 0.5): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(colour, alpha, width);
  }

  /** Strokes the current path. `width` is in `unit`s. */
  stroke(colour: Colour, alpha: number, width: number): void {
    this.pen.strokeStyle = cssColour(colour, alpha);
    this.pen.lineWidth = width * this.unit;
    this.pen.stroke();
  }

  /** Marks caches, wrecks and beacons, at `size` times what suits a minimap. */
  landmarks({ beacons, wrecks, caches }: Landmarks, size: number, alpha = 1): void {
    for (const wreck of wrecks) this.glyph(GLYPHS.wreck, wreck, 3.6 * size, COLOURS.wreck, { turn: -0.5, alpha });
    for (const cache of caches)
      this.glyph(GLYPHS.cache, cache, (cache.rich ? 1.4 : 1) * size, COLOURS.cargo, { alpha, fill: 0.8 });
    for (const beacon of beacons) this.glyph(GLYPHS.beacon, beacon, 2.8 * size, COLOURS.beacon, { alpha });
  }
}
