import { TAU } from '@fourship/core/sim';

/** Every drawing fits a box from −12 to 12, with the nose towards +x. */
export const DRAWING_RADIUS = 12;

/** A run of corners, as x, y, x, y… A `solid` one is closed and filled. */
export interface Stroke {
  readonly points: readonly number[];
  readonly solid: boolean;
}

/** Strokes from back to front. One drawing serves as a sprite, a faceted mesh and an SVG path. */
export type Drawing = readonly Stroke[];

const numbersIn = (text: string): number[] => text.split(/[ ,]+/).map(Number);

function mapPoints(drawing: Drawing, map: (x: number, y: number) => [number, number]): Drawing {
  return drawing.map(({ points, solid }) => ({
    solid,
    points: points.flatMap((x, index) => (index % 2 ? [] : map(x, points[index + 1]))),
  }));
}

/** Open lines, from corners such as `'0 0, 4 2'`. */
export function lines(...runs: string[]): Drawing {
  return runs.map((corners) => ({ points: numbersIn(corners), solid: false }));
}

/** A filled polygon. */
export function plate(corners: string): Drawing {
  return [{ points: numbersIn(corners), solid: true }];
}

/** A filled polygon that is the same on both sides of the x axis, from one side's corners, nose to tail. */
export function keel(side: string): Drawing {
  const points = numbersIn(side);
  for (let at = points.length - 2; at >= 0; at -= 2) if (points[at + 1] !== 0) points.push(points[at], -points[at + 1]);
  return [{ points, solid: true }];
}

/** A drawing and its mirror image across the x axis. */
export function pair(drawing: Drawing): Drawing {
  return [...drawing, ...mapPoints(drawing, (x, y) => [x, -y])];
}

/** A drawing turned about the origin, by a fraction of a full turn. */
export function turned(turns: number, drawing: Drawing): Drawing {
  const [cos, sin] = [Math.cos(turns * TAU), Math.sin(turns * TAU)];
  return mapPoints(drawing, (x, y) => [x * cos - y * sin, x * sin + y * cos]);
}

/** A drawing scaled about the origin, then moved. */
export function placed(scale: number, dx: number, dy: number, drawing: Drawing): Drawing {
  return mapPoints(drawing, (x, y) => [x * scale + dx, y * scale + dy]);
}

/** Copies of a drawing, evenly spaced about the origin. */
export function around(count: number, drawing: Drawing): Drawing {
  return Array.from({ length: count }, (_, copy) => turned(copy / count, drawing)).flat();
}

/** A filled star. With equal radii it is a regular polygon of twice as many corners. */
export function star(tips: number, outer: number, inner: number): Drawing {
  const points = Array.from({ length: tips * 2 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / tips, corner % 2 ? inner : outer];
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
  return [{ points: points.flat(), solid: true }];
}

/** A filled regular polygon, with a corner towards +x. */
export function polygon(corners: number, radius: number, x = 0, y = 0): Drawing {
  return [{ points: arcPoints(radius, 0, 1 - 1 / corners, corners - 1, x, y), solid: true }];
}

/** Part of a circle, between two fractions of a full turn. */
export function arc(radius: number, from: number, to: number, x = 0, y = 0): Drawing {
  const steps = Math.ceil(Math.abs(to - from) * (8 + radius * 2));
  return [{ points: arcPoints(radius, from, to, steps, x, y), solid: false }];
}

/** An open circle. */
export function ring(radius: number, x = 0, y = 0): Drawing {
  return arc(radius, 0, 1, x, y);
}

function arcPoints(radius: number, from: number, to: number, steps: number, x: number, y: number): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (from + ((to - from) * step) / steps) * TAU;
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
  }).flat();
}

/** Several drawings as one, from back to front. */
export function draw(...parts: Drawing[]): Drawing {
  return parts.flat();
}

/** Calls back with both ends of each edge of a stroke. */
export function forEachEdge(
  { points, solid }: Stroke,
  visit: (ax: number, ay: number, bx: number, by: number) => void,
): void {
  for (let at = 0; at < points.length - (solid ? 0 : 2); at += 2) {
    const next = (at + 2) % points.length;
    visit(points[at], points[at + 1], points[next], points[next + 1]);
  }
}

/** A drawing as SVG path data, with `offset` added to every coordinate. */
export function toSvgPath(drawing: Drawing, offset: number): string {
  const format = (value: number): string => String(Math.round((value + offset) * 100) / 100);
  return drawing.map(({ points, solid }) => `M${points.map(format).join(' ')}${solid ? 'Z' : ''}`).join('');
}
