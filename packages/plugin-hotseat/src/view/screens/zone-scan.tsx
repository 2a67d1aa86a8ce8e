import type { Point } from '@fourship/core/sim';
import { msg, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DropZone, OpeningChoices } from '../../sim/match/opening.ts';
import { COLOURS } from '../map/colours.ts';
import { GLYPHS } from '../map/glyphs.ts';
import { MapCanvas } from '../map/map-canvas.ts';

const PARTS = [
  [msg('North-west'), msg('North'), msg('North-east')],
  [msg('West'), msg('Centre'), msg('East')],
  [msg('South-west'), msg('South'), msg('South-east')],
];

/** The part of the sector that a point is in. */
export function describeZone({ x, y }: Point, size: number): string {
  const third = (value: number): number => Math.min(2, Math.max(0, Math.floor((3 * value) / size + 1.5)));
  return t(PARTS[third(y)][third(x)]);
}

/** What a pilot's sensors would show from a drop zone. */
export function ZoneScan({ zone, choices: { sensorRange } }: { zone: DropZone; choices: OpeningChoices }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const map = new MapCanvas(canvas.current);
    map.frame(zone, sensorRange * 2.15);
    for (const share of [1 / 3, 2 / 3, 1])
      map.ring(zone, sensorRange * share, COLOURS.beacon, share === 1 ? 0.6 : 0.16);
    map.landmarks(zone, 2.8);
    map.glyph(GLYPHS.pilot, zone, 4.5, COLOURS.pilot, { turn: -Math.PI / 2, fill: 1 });
  }, [zone, sensorRange]);
  return <canvas ref={canvas} class="hotseat-scan" width={400} height={400} aria-hidden="true" />;
}
