import { formatNumber, msg, t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { lastPayout, save, type PayItem } from '../../contract/index.ts';
import './payout-tile.css';

const LABELS: Readonly<Record<PayItem['id'], string>> = {
  time: msg('Time flown'),
  kills: msg('Kills'),
  win: msg('The win'),
  difficulty: msg('Difficulty'),
  heat: msg('Heat'),
  prizes: msg('Goals'),
  tutorial: msg('Tutorial'),
};

/** What a run has paid, line by line. */
export default function PayoutTile({ host, run }: ResultsPanelProps): JSX.Element | null {
  const paid = host.get(lastPayout).value;
  if (paid?.run !== run || paid.items.length === 0) return null;
  return (
    <section class="card payout-tile" data-testid="payout-items">
      <h2>{t('Credits')}</h2>
      <dl>
        {paid.items.map(({ id, credits }) => (
          <div key={id}>
            <dt>{t(LABELS[id])}</dt>
            <dd>{formatNumber(credits, { signDisplay: 'always' }).replace('-', '−')}</dd>
          </div>
        ))}
        <div class="payout-balance">
          <dt>{t('In the hangar')}</dt>
          <dd>{formatNumber(host.get(save).current.value.credits)}</dd>
        </div>
      </dl>
    </section>
  );
}
