import { lerp, TAU, type Point } from '@fourship/core/sim';
import type { Colour } from '@fourship/core/view';
import { WHITE, type Lines, type Streaks } from '@fourship/kit/view/draw';
import type { Perk } from '@fourship/plugin-survival/contract';

/** One line, as a card's strand is drawn along it. */
export interface Span {
  readonly lines: Lines;
  readonly streaks: Streaks;
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  readonly length: number;
  /** Seconds, which stand still for a player who wants less motion. */
  readonly time: number;
}

/** What a card adds to the bare line. Each has a shape of its own, so that colour is never the only way to tell. */
type Strand = (span: Span, colour: Colour, perk: Perk) => void;

/** Strands stop short of the ships, which must stay the brightest things. */
const CLEAR = 34;

/** A stroke between two points, each given in units along the span from its first end, and to the side of it. */
function stroke({ lines, from, to, length }: Span, along: number, aside: number, along2: number, aside2: number): void {
  const wayX = (to.x - from.x) / length;
  const wayY = (to.y - from.y) / length;
  lines.line(
    from.x + wayX * along - wayY * aside,
    from.y + wayY * along + wayX * aside,
    from.x + wayX * along2 - wayY * aside2,
    from.y + wayY * along2 + wayX * aside2,
  );
}

/** Draws a shape, given as along and aside pairs, every `gap` units. It drifts at `speed` units a second. */
function repeat(span: Span, gap: number, speed: number, shape: readonly number[]): void {
  for (let along = CLEAR + ((span.time * speed) % gap); along < span.length - CLEAR; along += gap) {
    for (let point = 2; point < shape.length; point += 2) {
      stroke(span, along + shape[point - 2], shape[point - 1], along + shape[point], shape[point + 1]);
    }
  }
}

const pattern =
  (gap: number, speed: number, brightness: number, ...shapes: (readonly number[])[]): Strand =>
  (span, colour) => {
    span.lines.pen(colour, brightness, 4);
    for (const shape of shapes) repeat(span, gap, speed, shape);
  };

const helix: Strand = (span, colour) => {
  const wave = (along: number): number => Math.sin((along / 64 - span.time * 1.5) * TAU) * 8;
  span.lines.pen(colour, 0.7, 4);
  for (let along = CLEAR; along < span.length - CLEAR; along += 8) {
    const here = wave(along);
    const next = wave(along + 8);
    stroke(span, along, -here, along + 8, -next);
    stroke(span, along, here, along + 8, next);
  }
};

const crosses = pattern(70, 90, 0.9, [-6, 0, 6, 0], [0, -6, 0, 6]);

const wall: Strand = (span, colour, perk) => {
  span.streaks.put(span.from.x, span.from.y, span.to.x, span.to.y, 30, colour, 0.16, 1, 0);
  pattern(30, 0, 0.45, [-15, 0, -8, -14, 8, -14, 15, 0, 8, 14, -8, 14, -15, 0])(span, colour, perk);
};

const charge: Strand = ({ streaks, from, to }, colour, { memory }) => {
  const part = memory < 1 ? memory : 2 - memory;
  streaks.halo(lerp(from.x, to.x, part), lerp(from.y, to.y, part), 22, colour, 0.9, 0.8);
};

/** By behaviour. A card with none here shows as the bare line. */
const STRANDS: Readonly<Partial<Record<string, Strand>>> = {
  'links.cut': pattern(18, 160, 0.6, [-9, 0, -4, -7, 4, 7, 9, 0]),
  'links.conduct': helix,
  'links.shield': wall,
  'links.mend': (span, colour, perk) => perk.memory > 0 && crosses(span, colour, perk),
  'links.sling': pattern(64, 220, 0.75, [-7, -11, 4, 0, -7, 11]),
  'links.trip': pattern(44, 0, 0.65, [-5, -9, 5, 9], [-5, 9, 5, -9]),
  'links.trawl': pattern(56, 0, 0.2, [-28, 0, 0, -44, 28, 0, 0, 44, -28, 0]),
  'links.focus': pattern(52, 12, 0.6, [-11, 8, 0, -12, 11, 8, -11, 8]),
  'links.relay': charge,
};

/** A card's own colour. */
export const colourOf = ({ row }: Perk): Colour => row.look?.colour ?? WHITE;

/**
 * Draws one pilot's cards on a line whose other pilot holds `theirs`. The strands share the light of about one, since
 * together they would burn white. Only a charge, which shows its own card's progress, is drawn for both.
 */
export function drawStrands(span: Span, held: readonly Perk[], theirs: readonly Perk[], isFirst: boolean): void {
  const isShared = (perk: Perk): boolean => theirs.some(({ row }) => row === perk.row);
  const share = (held.length + theirs.length - held.filter(isShared).length) ** -0.7;
  for (const perk of held) {
    const strand = STRANDS[perk.row.behaviour];
    const colour = colourOf(perk);
    if (strand === charge) strand(span, colour, perk);
    else if (isFirst || !isShared(perk))
      strand?.(span, [colour[0] * share, colour[1] * share, colour[2] * share], perk);
  }
}

/** The behaviours that work by touch, and so along a line's echoes too. */
export const ECHOED: readonly string[] = ['links.cut', 'links.shield', 'links.trip', 'links.trawl', 'links.focus'];
