import type { Run } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { BreakdownTable, runNotes, type ResultsPanelProps } from '@fourship/kit/view';
import { Cause, enemyKinds } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { deedsNote } from './deeds.ts';

const MOST_ROWS = 5;

function nameCause(run: Run, cause: number): string {
  if (cause === Cause.shelling) return t('Shelling');
  const kind = cause >= 0 ? run.content(enemyKinds).at(cause) : undefined;
  return kind ? t(kind.name) : t('Hazards');
}

/** What a pilot lost their health to, on their card. */
export default function HarmTaken({ host, run, slot = 0 }: ResultsPanelProps): JSX.Element | null {
  const causes = Object.entries(host.get(runNotes).of(run, deedsNote)[slot].harm)
    .map(([cause, value]) => ({ label: nameCause(run, Number(cause)), value: Math.round(value) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value);
  if (causes.length === 0) return null;
  return <BreakdownTable headings={[t('Hurt most by'), t('Damage')]} rows={causes.slice(0, MOST_ROWS)} />;
}
