import { build, type Run } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import { describeHeadline, headlineOf, msg, t } from '@fourship/kit/sim';
import { resultsPanels, type ResultsPanel, type ResultsPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { gameSession } from '../loop/session.ts';
import { gameShell } from '../shell/game-shell.ts';
import { useLazy } from '../shell/use-lazy.ts';
import { entriesIn, EntryButtons } from './plugin-buttons.tsx';

/** A panel that fails is left out, and the rest of the results stay. */
function Panel({ host, run, panel }: ResultsPanelProps & { readonly panel: ResultsPanel }): VNode | null {
  const fail = (error: unknown): void =>
    host.get(pluginFaults).report(t('Part of the results could not be shown.'), error);
  const [error] = useErrorBoundary(fail) as [unknown, unknown];
  const Content = useLazy(panel.load, fail);
  return Content && !error ? <Content host={host} run={run} /> : null;
}

/** The game's headline, in a lone winner's colour. Without one, or if it fails, only whether the run was won. */
function Heading({ host, run, wonLabel = msg('Victory') }: ResultsPanelProps & { readonly wonLabel?: string }): VNode {
  const said = useMemo(() => {
    try {
      const headline = headlineOf(run);
      const words = headline && describeHeadline(headline, (slot) => host.get(gameSession).driver?.nameOf?.(slot));
      return { words, colour: headline?.winners?.length === 1 ? `p${headline.winners[0] + 1}` : undefined };
    } catch (error) {
      host.get(pluginFaults).report(t('Part of the results could not be shown.'), error);
      return undefined;
    }
  }, [run]);
  return <h1 class={said?.colour}>{said?.words ?? (run.outcome === 'won' ? t(wonLabel) : t('Run over'))}</h1>;
}

/** How the run went, from every plugin's panels. One press plays again, unless a plugin knows what comes next. */
export function Results({ host, params: { run, again } }: ScreenProps<{ run: Run; again: () => void }>): VNode {
  const faults = host.get(pluginFaults);
  const scenarios = host.get(build).sim.flatMap((plugin) => plugin.scenarios ?? []);
  const { label, wonLabel } = scenarios.find(({ id }) => id === run.setup.scenario) ?? {};
  const entries = entriesIn(host, 'results');
  const next = entries.filter(({ primary }) => primary);
  const panels = host
    .owned(resultsPanels)
    .filter(({ plugin, value }) => faults.guard(plugin, () => value.when?.(run) ?? true))
    .sort((a, b) => a.value.order - b.value.order);
  const panelsIn = (area: ResultsPanel['area']): VNode[] =>
    panels
      .filter(({ value }) => (value.area ?? 'body') === area)
      .map(({ plugin, value }) => <Panel key={`${plugin} ${value.id}`} host={host} run={run} panel={value} />);

  function playAgain(): void {
    try {
      again();
    } catch (error) {
      faults.report(t('The run could not start.'), error);
    }
  }

  return (
    <div class="results" data-testid="results" data-outcome={run.outcome}>
      <header>
        <Heading host={host} run={run} wonLabel={wonLabel} />
        <p class="facts muted">
          {label && <span>{t(label)}</span>}
          {panelsIn('facts')}
        </p>
      </header>
      <div class="row">
        <EntryButtons host={host} entries={next} />
        <button class={next.length > 0 ? undefined : 'primary'} onClick={playAgain}>
          {t('Play again')}
        </button>
        <EntryButtons host={host} entries={entries.filter(({ primary }) => !primary)} />
        <button onClick={() => void host.get(gameShell).leave()}>{t('Back to title')}</button>
      </div>
      <div class="results-tiles">{panelsIn('tiles')}</div>
      {panelsIn('body')}
    </div>
  );
}
