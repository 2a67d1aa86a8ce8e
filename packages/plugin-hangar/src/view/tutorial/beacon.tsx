import { clamp, type Host } from '@fourship/core/sim';
import { stage, type Layer } from '@fourship/core/view';
import { drawnWhenChanged } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { BEACON_RADIUS, LESSONS } from '../../sim/lessons.ts';
import { progress } from '../../sim/progress.ts';
import './beacon.css';

function Beacon({ x, y, size }: Readonly<Record<'x' | 'y' | 'size', number>>): JSX.Element {
  return <div class="beacon" data-testid="beacon" style={{ translate: `${x}px ${y}px`, width: `${size}px` }} />;
}

/** The ring that the first lesson asks the pilot to fly into. If they fly off, it waits at the edge of the screen. */
export default function createBeacon(host: Host, root: HTMLElement): Layer {
  return drawnWhenChanged(root, Beacon, ({ run }) => {
    const { lesson, done, beaconX, beaconY } = run.state(progress);
    if (LESSONS[lesson].id !== 'move' || done === LESSONS[lesson].goal) return undefined;
    const picture = host.get(stage);
    const { screen, view } = picture;
    const { x, y } = picture.toScreen(beaconX, beaconY, { x: 0, y: 0 });
    return {
      x: Math.round(clamp(x, 0, screen.width)),
      y: Math.round(clamp(y, 0, screen.height)),
      size: Math.round((2 * BEACON_RADIUS * screen.width) / view.width),
    };
  });
}
