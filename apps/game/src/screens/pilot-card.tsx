import { pilotName, t } from '@fourship/kit/sim';
import { BreakdownTable } from '@fourship/kit/view';
import type { ComponentChildren, VNode } from 'preact';
import type { PilotStanding } from '../loop/pilot-standing.ts';

interface Props {
  readonly pilot: PilotStanding;
  readonly name: string | undefined;
  /** Gives the card its number and its colour. Their slot, when left out. */
  readonly seat?: number;
  /** They left before the run's end. */
  readonly departed?: boolean;
  /** The run's headline names them. */
  readonly won?: boolean;
  /** What plugins add before the pilot's tables, and after them. */
  readonly before?: ComponentChildren;
  readonly after?: ComponentChildren;
}

/** One pilot's figures, and whatever else the game says of them. */
export function PilotCard({ pilot, name, seat = pilot.slot, departed, won, before, after }: Props): VNode {
  const { slot, figures, breakdowns, lines } = pilot;
  return (
    <section
      class={`pilot-card card p${seat + 1}`}
      data-won={won || undefined}
      data-testid={`${departed ? 'departed' : 'pilot'}-${slot + 1}`}
    >
      <div class="pilot-heading">
        <h2>
          <span class="chip">{pilotName(seat)}</span> <bdi>{name !== pilotName(seat) && name}</bdi>{' '}
          {departed && <span class="muted">{t('Left early')}</span>}
          {won && <span class="pilot-won">{t('Winner')}</span>}
        </h2>
        {figures.length > 0 && (
          <p class="pilot-score">
            {figures.map((words, index) => (
              <span key={index}>{words}</span>
            ))}
          </p>
        )}
      </div>
      {before}
      {breakdowns.map((breakdown, index) => (
        <BreakdownTable key={index} {...breakdown} />
      ))}
      {after}
      {lines.length > 0 && (
        <dl>
          {lines.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
