import { cssColour, type Colour } from '@fourship/core/view';
import type { JSX } from 'preact';
import { COLOURS } from '../map/colours.ts';
import { GLYPHS } from '../map/glyphs.ts';

/** A stroked path, in the accent colour unless it is given one. */
export function Icon({
  path,
  box,
  colour,
  upright,
}: {
  path: string;
  box: string;
  colour?: Colour;
  upright?: boolean;
}): JSX.Element {
  return (
    <svg class="hotseat-icon" viewBox={box} aria-hidden="true" style={colour && { color: cssColour(colour) }}>
      <path d={path} transform={upright ? 'rotate(-90)' : undefined} />
    </svg>
  );
}

/** A thing of the sector, as maps draw it. */
export function GlyphIcon({ of }: { of: 'cache' | 'beacon' | 'wreck' | 'ambush' }): JSX.Element {
  const colour = { cache: COLOURS.cargo, beacon: COLOURS.beacon, wreck: COLOURS.wreck, ambush: undefined }[of];
  return (
    <Icon
      path={GLYPHS[of].map((outline) => `M${outline.join(' ')}Z`).join('')}
      box="-1.1 -1.1 2.2 2.2"
      colour={colour}
    />
  );
}
