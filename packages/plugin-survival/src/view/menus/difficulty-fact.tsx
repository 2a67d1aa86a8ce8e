import { t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { field } from '../../contract/index.ts';

/** The difficulty that a run was flown at, for the results. */
export default function DifficultyFact({ run }: ResultsPanelProps): JSX.Element {
  const { difficulty } = run.get(field).rules;
  return <span>{t('{difficulty, select, easy {Easy} hard {Hard} other {Normal}} difficulty', { difficulty })}</span>;
}
