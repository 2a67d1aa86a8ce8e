import { build, type Run } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import { currentLocale, describeHeadline, headlineOf, msg, t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { gameSession } from '../loop/session.ts';
import { gameShell } from '../shell/game-shell.ts';
import { panelsIn } from './panels-in.tsx';
import { entriesIn, EntryButtons } from './plugin-buttons.tsx';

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
  }, [run, currentLocale()]);
  return <h1 class={said?.colour}>{said?.words ?? (run.outcome === 'won' ? t(wonLabel) : t('Run over'))}</h1>;
}

/** How the run went, from every plugin's panels. One press plays again, unless a plugin knows what comes next. */
export function Results({ host, params }: ScreenProps<{ run: Run; again: () => void; againLabel?: string }>): VNode {
  const { run, again, againLabel = msg('Play again') } = params;
  const faults = host.get(pluginFaults);
  const scenarios = host.get(build).sim.flatMap((plugin) => plugin.scenarios ?? []);
  const { label, wonLabel } = scenarios.find(({ id }) => id === run.setup.scenario) ?? {};
  const [details, setDetails] = useState(false);
  const entries = entriesIn(host, 'results');
  const next = entries.filter(({ primary }) => primary);

  function playAgain(): void {
    try {
      again();
    } catch (error) {
      faults.report(t('The run could not start.'), error);
    }
  }

  return (
    <div class="results" data-testid="results" data-outcome={run.outcome} data-details={details || undefined}>
      <header>
        <Heading host={host} run={run} wonLabel={wonLabel} />
        {panelsIn(host, run, 'heading')}
        <p class="facts muted">
          {label && <span>{t(label)}</span>}
          {panelsIn(host, run, 'facts')}
        </p>
      </header>
      <div class="row">
        <EntryButtons host={host} entries={next} />
        <button class={next.length > 0 ? undefined : 'primary'} onClick={playAgain}>
          {t(againLabel)}
        </button>
        <EntryButtons host={host} entries={entries.filter(({ primary }) => !primary)} />
        <button class="results-details" aria-pressed={details} data-repeatable onClick={() => setDetails(!details)}>
          {t('Details')}
        </button>
        <button onClick={() => void host.get(gameShell).leave()}>{t('Back to title')}</button>
      </div>
      <div class="results-tiles">{panelsIn(host, run, 'tiles')}</div>
      {panelsIn(host, run, 'body')}
    </div>
  );
}
