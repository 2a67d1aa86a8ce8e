// The engines' own transcendental functions differ in their last bits. These use only operations that IEEE 754
// fixes exactly, so they agree everywhere.

/** A place in the world: +x is right, +y is down. */
export interface Point {
  x: number;
  y: number;
}

/** A full turn, in radians. */
export const TAU: number = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

/** `value`, kept within `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** The number that lies `fraction` of the way from `from` to `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** The length of a vector. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The mean of one or more points. */
export function centroid(points: readonly Readonly<Point>[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** Sine, within 1e-9. */
export function sin(angle: number): number {
  let x = angle - TAU * Math.floor(angle / TAU + 0.5);
  if (x > QUARTER_TURN) x = Math.PI - x;
  else if (x < -QUARTER_TURN) x = -Math.PI - x;
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800));
  return x * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail))));
}

/** Cosine, within 1e-9. */
export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

/** For 0 to 1. Halving the angle twice makes a short series enough. */
function atanOfRatio(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const s = x * x;
  return 4 * x * (1 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11))))));
}

/** The angle of a vector, from −π to π and within 1e-9. The zero vector gives 0. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const acute = down <= across ? atanOfRatio(down / across) : QUARTER_TURN - atanOfRatio(across / down);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** e to the power `x`, to about 12 digits. */
export function exp(x: number): number {
  if (x > 709) return Infinity;
  if (x < -745) return 0;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let result = 1;
  for (let term = 12; term >= 1; term--) result = 1 + (result * rest) / term;
  const factor = doublings < 0 ? 0.5 : 2;
  for (let left = Math.abs(doublings); left > 0; left--) result *= factor;
  return result;
}

/** The natural logarithm, to about 12 digits. */
export function log(value: number): number {
  if (value === 0) return -Infinity;
  if (!(value > 0)) return NaN;
  if (value === Infinity) return Infinity;
  let x = value;
  let doublings = 0;
  for (; x > Math.SQRT2; doublings++) x *= 0.5;
  for (; x < Math.SQRT1_2; doublings--) x *= 2;
  const ratio = (x - 1) / (x + 1);
  let series = 0;
  for (let term = 15; term >= 1; term -= 2) series = 1 / term + series * ratio * ratio;
  return 2 * ratio * series + doublings * Math.LN2;
}

/** `base` to the power `exponent`, for a base of zero or more. */
export function pow(base: number, exponent: number): number {
  return exponent === 0 ? 1 : exp(exponent * log(base));
}
