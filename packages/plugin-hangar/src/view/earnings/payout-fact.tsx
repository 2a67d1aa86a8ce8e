import { t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { lastPayout } from '../../contract/index.ts';

/** What a run has paid, among the facts of its results. */
export default function PayoutFact({ host, run }: ResultsPanelProps): JSX.Element | null {
  const paid = host.get(lastPayout).value;
  if (paid?.run !== run || paid.credits === 0) return null;
  const { credits } = paid;
  return <span data-testid="payout">{t('+{credits, plural, one {# credit} other {# credits}}', { credits })}</span>;
}
