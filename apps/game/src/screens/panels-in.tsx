import type { Host, Run } from '@fourship/core/sim';
import { msg } from '@fourship/kit/sim';
import { resultsPanels, type ResultsPanel } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { LazyPanel } from './lazy-panel.tsx';

const APOLOGY = msg('Part of the results could not be shown.');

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
      <LazyPanel
        key={`${plugin} ${value.id}`}
        load={value.load}
        props={{ host, run, slot: card?.slot }}
        apology={APOLOGY}
      />
    ));
}
