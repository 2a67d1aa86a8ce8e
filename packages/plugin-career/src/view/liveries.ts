import { build, hashText, lerp, type Host } from '@fourship/core/sim';
import { preferences } from '@fourship/core/view';
import { composeSlot } from '@fourship/kit/sim';
import type { Livery, LiveryOf } from '@fourship/plugin-survival/contract';
import { paints, type PaintRow } from '../contract/index.ts';
import { wornPaints } from '../sim/worn-paints.ts';

type Colour = [number, number, number];

const SHIMMER_RADIANS_A_SECOND = 1.6;

function colourOf(hex: string): Colour {
  const part = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [part(1), part(3), part(5)];
}

/** A shimmering livery is one object, which changes in place. */
function mixPaint({ coat, trim, shimmers }: PaintRow): (seconds: number) => Livery {
  const [first, second] = [colourOf(coat), colourOf(trim)];
  const livery = { coat: colourOf(coat), trim: colourOf(trim) };
  return (seconds) => {
    const share = shimmers ? (1 - Math.cos(seconds * SHIMMER_RADIANS_A_SECOND)) / 2 : 0;
    for (let part = 0; part < 3; part++) {
      livery.coat[part] = lerp(first[part], second[part], share);
      livery.trim[part] = lerp(second[part], first[part], share);
    }
    return livery;
  };
}

/** Shows each pilot's paint, whoever they are. One that this build lacks is bare metal. */
export function createLiveries({ get }: Host): LiveryOf {
  const rows = composeSlot(get(build).sim, paints).all(paints);
  const mixed = new Map(rows.map((row) => [hashText(row.id), mixPaint(row)]));
  const chosen = get(preferences);
  return (run, slot, seconds) =>
    run.revision('career') > 0
      ? mixed.get(run.state(wornPaints)[slot].paint)?.(chosen.reducedMotion ? 0 : seconds)
      : undefined;
}
