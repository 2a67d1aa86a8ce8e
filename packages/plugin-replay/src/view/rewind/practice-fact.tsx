import { t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { rewinds } from './rewinds.ts';

/** Says on its results that a rewound run does not count. */
export default function PracticeFact({ host, run }: ResultsPanelProps): JSX.Element | null {
  if (!host.get(rewinds).get(run)?.practice) return null;
  return <strong data-testid="practice">{t('Practice: no pay and no record')}</strong>;
}
