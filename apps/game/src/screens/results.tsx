import { clockTime, summarise, type Run } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { PilotCard } from './pilot-card.tsx';
import { PluginButtons } from './plugin-buttons.tsx';

/** How the run went for every pilot. One press plays again. */
export function Results({ host, params: { run, again } }: ScreenProps<{ run: Run; again: () => void }>): VNode {
  const { pilots, peakEnemies } = summarise(run);
  const { driver } = host.get(shell);

  function playAgain(): void {
    try {
      again();
    } catch (error) {
      host.get(pluginFaults).report('The run could not start', error);
    }
  }

  return (
    <div class="results" data-testid="results" data-outcome={run.outcome}>
      <header>
        <h1>{run.outcome === 'won' ? 'Victory' : 'Run over'}</h1>
        <p class="muted">
          {clockTime(run.time)} flown · {peakEnemies} enemies at the peak · seed {run.setup.seed}
        </p>
      </header>
      <div class="row">
        <button class="primary" data-autofocus onClick={playAgain}>
          Play again
        </button>
        <PluginButtons host={host} menu="results" />
        <button onClick={() => host.get(shell).quit()}>Back to title</button>
      </div>
      <div class="results-pilots">
        {pilots.map((pilot) => (
          <PilotCard
            key={pilot.slot}
            pilot={pilot}
            name={driver?.nameOf?.(pilot.slot) ?? (run.pilots.slots[pilot.slot].bot ? 'Bot' : undefined)}
          />
        ))}
      </div>
    </div>
  );
}
