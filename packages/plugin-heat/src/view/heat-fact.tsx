import { t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { levelsOf } from '../sim/levels.ts';

/** The heat that a run was flown at, for the results. */
export default function HeatFact({ run }: ResultsPanelProps): JSX.Element {
  return <span data-testid="heat">{t('Heat {level}', { level: levelsOf(run).length })}</span>;
}
