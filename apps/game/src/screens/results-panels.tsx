import { clockTime } from '@fourship/core/sim';
import { describeFigures, figures, headlineOf, readFigures, t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { standingOf } from '../loop/pilot-standing.ts';
import { gameSession } from '../loop/session.ts';
import { PilotCard } from './pilot-card.tsx';

/** How long the run was, its figures, and how to fly it again. */
export function RunFacts({ run }: ResultsPanelProps): VNode {
  return (
    <>
      <span>{t('{time} played', { time: clockTime(run.time) })}</span>
      {describeFigures(run.all(figures), readFigures(run, undefined, 'results')).map((words, index) => (
        <span key={index}>{words}</span>
      ))}
      <span>{t('seed {seed}', { seed: `${run.setup.seed}` })}</span>
    </>
  );
}

/** A card for everybody who flew, with those who left early last. */
export function PilotResults({ host, run }: ResultsPanelProps): VNode {
  const { driver, departed } = host.get(gameSession);
  const winners = headlineOf(run)?.winners;
  return (
    <div class="results-pilots">
      {run.pilots.slots
        .filter(({ present }) => present)
        .map(({ slot, bot }) => (
          <PilotCard
            key={slot}
            pilot={standingOf(run, slot)}
            name={driver?.nameOf?.(slot) ?? (bot ? t('Bot') : undefined)}
            won={winners?.includes(slot)}
          />
        ))}
      {departed.map(({ pilot, name }, index) => (
        <PilotCard key={`departed ${index}`} pilot={pilot} name={name} departed />
      ))}
    </div>
  );
}
