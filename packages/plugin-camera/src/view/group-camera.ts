import { isLive, lerp, tunableSource, withOverrides, type Host, type Pilot } from '@fourship/core/sim';
import { stage, type Camera, type Moment } from '@fourship/core/view';
import { margin, minZoom, zoomRate } from '../sim/tunables.ts';
import { frameGroup } from './frame-group.ts';

/** How quickly the centre glides when a pilot joins, leaves, falls or rises, per second. */
const GLIDE_RATE = 9;

/** This screen's live pilots, or its first pilot when none lives. */
function framedPilots({ run, driver }: Moment): Pilot[] {
  const local = run.pilots.slots.filter(({ present, slot }) => present && driver.localPilots.includes(slot));
  const live = local.filter(isLive);
  return live.length > 0 ? live : local.slice(0, 1);
}

/** Stays on the centroid with no lag. Only the jump that a change of group would cause is eased. */
export default function createGroupCamera(host: Host): Camera {
  const source = host.get(tunableSource);
  const readTunables = (): Readonly<Record<string, number>> =>
    withOverrides([margin, minZoom, zoomRate], source.current().values);
  let tuned = readTunables();
  source.onChange(() => (tuned = readTunables()));

  const glide = { x: 0, y: 0 };
  let lastGroup = 0;

  return {
    frame(moment, pose, cut) {
      const pilots = framedPilots(moment);
      if (pilots.length === 0) return;
      const ships = pilots.map((pilot) => moment.positionOf(pilot));
      const wanted = frameGroup(ships, host.get(stage).view, tuned[margin.key], tuned[minZoom.key]);

      const group = pilots.reduce((bits, { slot }) => bits | (1 << slot), 0);
      if (group !== lastGroup) Object.assign(glide, { x: pose.x - wanted.x, y: pose.y - wanted.y });
      lastGroup = group;
      const left = cut ? 0 : Math.exp(-GLIDE_RATE * moment.seconds);
      glide.x *= left;
      glide.y *= left;

      pose.x = wanted.x + glide.x;
      pose.y = wanted.y + glide.y;
      pose.zoom = cut ? wanted.zoom : lerp(pose.zoom, wanted.zoom, 1 - Math.exp(-tuned[zoomRate.key] * moment.seconds));
    },
  };
}
