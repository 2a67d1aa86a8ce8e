import { formatNumber, pilotName, t, type Breakdown } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import type { PilotStanding } from '../loop/pilot-standing.ts';

interface Props {
  readonly pilot: PilotStanding;
  readonly name: string | undefined;
  /** They left before the run's end. */
  readonly departed?: boolean;
  /** The run's headline names them. */
  readonly won?: boolean;
}

function BreakdownTable({ headings, rows }: Breakdown): VNode {
  const sorted = rows.toSorted((a, b) => b.value - a.value);
  const most = sorted.at(0)?.value || 1;
  return (
    <table class="breakdown">
      <thead>
        <tr>
          <th scope="col">{headings[0]}</th>
          <th scope="col">{headings[1]}</th>
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ label, note, value }, index) => (
          <tr key={index} style={{ '--share': `${(100 * value) / most}%` }}>
            <th scope="row">
              {label} {note && <span class="muted">{note}</span>}
            </th>
            <td>{formatNumber(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One pilot's figures, and whatever else the game says of them. */
export function PilotCard({ pilot: { slot, figures, breakdowns, lines }, name, departed, won }: Props): VNode {
  return (
    <section
      class={`pilot-card card p${slot + 1}`}
      data-won={won || undefined}
      data-testid={`${departed ? 'departed' : 'pilot'}-${slot + 1}`}
    >
      <h2>
        <span class="chip">{pilotName(slot)}</span> <bdi>{name}</bdi>{' '}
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
      {breakdowns.map((breakdown, index) => (
        <BreakdownTable key={index} {...breakdown} />
      ))}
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
