import type { Host, Run } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { resultsPanels, type ResultsPanel, type ResultsPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { useLazy } from '../shell/use-lazy.ts';

/** A panel that fails is left out, and the rest of the results stay. */
function Panel({ host, run, slot, panel }: ResultsPanelProps & { readonly panel: ResultsPanel }): VNode | null {
  const fail = (error: unknown): void =>
    host.get(pluginFaults).report(t('Part of the results could not be shown.'), error);
  const [error] = useErrorBoundary(fail) as [unknown, unknown];
  const Content = useLazy(panel.load, fail);
  return Content && !error ? <Content host={host} run={run} slot={slot} /> : null;
}

/** In a pilot's card: whose it is, and whether these are the panels that come before its tables. */
interface InCard {
  readonly slot: number;
  readonly before: boolean;
}

/** What plugins show of a run in one area of the results, in order. */
export function panelsIn(host: Host, run: Run, area: ResultsPanel['area'], card?: InCard): VNode[] {
  const faults = host.get(pluginFaults);
  return host
    .owned(resultsPanels)
    .filter(({ value }) => (value.area ?? 'body') === area && (!card || card.before === value.order < 0))
    .filter(({ plugin, value }) => faults.guard(plugin, () => value.when?.(run) ?? true))
    .sort((a, b) => a.value.order - b.value.order)
    .map(({ plugin, value }) => (
      <Panel key={`${plugin} ${value.id}`} host={host} run={run} slot={card?.slot} panel={value} />
    ));
}
