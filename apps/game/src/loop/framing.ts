import type { Host, Run } from '@fourship/core/sim';
import { cameras, type Camera, type CameraPose, type Moment } from '@fourship/core/view';
import type { PluginFaults } from './plugin-faults.ts';

/** Whichever camera the run wants. */
export interface Framing extends Camera {
  readonly ready: boolean;
  choose(run: Run): void;
}

function followFirstLocalPilot(moment: Moment, pose: CameraPose): void {
  const { run, driver } = moment;
  const pilot = run.pilots.present.find(({ slot }) => driver.localPilots.includes(slot)) ?? run.pilots.present.at(0);
  pose.zoom = 1;
  if (!pilot) return;
  const { x, y } = moment.positionOf(pilot);
  pose.x = x;
  pose.y = y;
}

/** Uses the last camera that a run wants. With none, or with one that has failed, it follows the first local pilot. */
export function createFraming(host: Host, faults: PluginFaults): Framing {
  const entries = host.owned(cameras).map(({ plugin, value }) => ({
    plugin,
    drawable: value,
    camera: undefined as Camera | undefined,
    loading: false,
  }));
  let chosen: (typeof entries)[number] | undefined;

  return {
    get ready() {
      return !chosen?.loading;
    },
    choose(run) {
      const entry = entries.findLast(({ plugin, drawable }) =>
        faults.guard(plugin, () => drawable.when?.(run) ?? true),
      );
      chosen = entry;
      if (!entry || entry.camera || entry.loading) return;
      entry.loading = true;
      void faults
        .attempt(entry.plugin, async () => (entry.camera = (await entry.drawable.load()).default(host)))
        .then(() => (entry.loading = false));
    },
    frame(moment, pose, cut) {
      const camera = chosen?.camera;
      if (chosen && camera) faults.guard(chosen.plugin, () => camera.frame(moment, pose, cut));
      if (!chosen || !camera || faults.off.has(chosen.plugin)) followFirstLocalPilot(moment, pose);
    },
  };
}
