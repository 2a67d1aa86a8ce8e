import type { Host, Run } from '@fourship/core/sim';
import { cameras, type Camera, type CameraPose, type Moment } from '@fourship/core/view';
import { formatList, t } from '@fourship/kit/sim';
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

/** Uses the camera that ranks highest for a run. With none, or with one that has failed, it follows the first local pilot. */
export function createFraming(host: Host, faults: PluginFaults): Framing {
  const entries = host.owned(cameras).map(({ plugin, value }) => ({
    plugin,
    drawable: value,
    priority: value.priority ?? 0,
    camera: undefined as Camera | undefined,
    loading: false,
  }));
  const ties = new Set<string>();
  let chosen: (typeof entries)[number] | undefined;

  /** Plugins that tie are named, once, and passed over: nothing says which of them should win. */
  function highest(wanted: typeof entries): typeof chosen {
    const top = Math.max(...wanted.map(({ priority }) => priority));
    const best = wanted.filter(({ priority }) => priority === top);
    const rivals = new Set(best.map(({ plugin }) => `“${plugin}”`));
    if (rivals.size <= 1) return best.at(-1);
    const plugins = formatList([...rivals]);
    if (!ties.has(plugins)) {
      const sentence = t('The plugins {plugins} each want the camera, so it was given to none of them.', { plugins });
      faults.report(sentence, new Error(`The cameras of ${plugins} have priority ${top}. Give one a higher priority.`));
    }
    ties.add(plugins);
    return highest(wanted.filter(({ priority }) => priority < top));
  }

  return {
    get ready() {
      return !chosen?.loading;
    },
    choose(run) {
      const entry = highest(
        entries.filter(({ plugin, drawable }) => faults.guard(plugin, () => drawable.when?.(run) ?? true)),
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
      if (!chosen || !camera || faults.off.value.has(chosen.plugin)) followFirstLocalPilot(moment, pose);
    },
  };
}
