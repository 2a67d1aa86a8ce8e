import { build, defineService, type Host, type Service } from '@fourship/core/sim';
import { computed, type ReadonlySignal } from '@fourship/kit/sim';
import { liveValues } from '@fourship/kit/view';
import { readContent, type Content } from '../shared/content.ts';

/** The goals at their live numbers. The career provides this to its own screens. */
export const careerContent: Service<ReadonlySignal<Content>> = defineService('career.content');

/** The profile is the hangar's, so a build without that has no goals, and nothing is locked. */
export function followContent(host: Host): ReadonlySignal<Content> {
  const { sim, manifest } = host.get(build);
  const plugins = sim.some(({ id }) => id === 'hangar') ? sim : sim.filter(({ id }) => id !== 'career');
  const ids = manifest.map(({ id }) => id);
  return computed(() => readContent(plugins, ids, liveValues(host).values));
}

/** Whether there is a career to play now. */
export function hasCareer(host: Host): boolean {
  return host.get(careerContent).value.goals.length > 0;
}
